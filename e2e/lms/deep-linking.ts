import { check } from "./http";
import { claim, deepLinkingClaim } from "./names";
import type { Course, Link, School } from "./school";

function addItem(school: School, course: Course, { title, url, custom = {}, lineItem }): Link {
  if (!lineItem) return school.addLink(course, { title, url, custom });
  const { title: name, ...column } = school.mode.columnFor(title, lineItem);
  const link = school.addLink(course, { title: name, url, custom });
  school.addLineItem(course, {
    ...column,
    resourceId: lineItem.resourceId,
    tag: lineItem.tag,
    resourceLinkId: link.id,
    // Canvas, app/controllers/lti/ims/concerns/deep_linking_modules.rb, create_update_assignment!.
    isPublished: !school.mode.hasPublishing,
  });
  return link;
}

/** Deep Linking 2.0, the response message. Gives the links that it made. */
export async function receiveSelection(school: School, id: string, token: string) {
  const selection = school.selections.get(id);
  check(selection, 404, "No content was asked for");
  const { course } = selection;
  const claims = await school.verifyFrom(course.tool, token);
  const expected = {
    iss: course.tool.clientId,
    [claim("message_type")]: "LtiDeepLinkingResponse",
    [claim("version")]: "1.3.0",
    [claim("deployment_id")]: course.tool.deploymentId,
    [deepLinkingClaim("data")]: selection.data,
  };
  for (const [name, value] of Object.entries(expected)) {
    check(claims[name] === value, 400, `${name} must be ${value}`);
  }
  check([claims.aud].flat().includes(school.issuer), 400, "aud must be the platform's issuer");
  school.useOnce("nonce of the response", claims.nonce);

  const items = claims[deepLinkingClaim("content_items")] ?? [];
  check(items.length <= 1 || selection.accept_multiple, 400, "Only one item was asked for");
  for (const { type, custom = {}, lineItem } of items) {
    check(selection.accept_types.includes(type), 400, `The type ${type} was not asked for`);
    const isText = Object.values(custom).every((value) => typeof value === "string");
    check(isText, 400, "Custom parameters must be strings");
    check(!lineItem || lineItem.scoreMaximum > 0, 400, "scoreMaximum must be above 0");
  }
  return { course, links: items.map((item) => addItem(school, course, item)) as Link[] };
}
