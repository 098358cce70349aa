import { courseFor } from "./access";
import { check, contentTypeOf, json, objectIn, type Call } from "./http";
import { SCOPES, TYPES } from "./names";
import { pageOf } from "./paging";
import type { Course, LineItem, School } from "./school";

/** Assignment and Grade Services 2.0, the line item service. */

const WRITABLE = ["label", "scoreMaximum", "resourceId", "tag", "startDateTime", "endDateTime"];
const FILTERS = { resource_id: "resourceId", resource_link_id: "resourceLinkId", tag: "tag" };
const READING = [SCOPES.lineItems, SCOPES.readLineItems];

const writableIn = (values: object) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => WRITABLE.includes(name)));

function shown(item: LineItem) {
  return { id: item.url, ...writableIn(item), resourceLinkId: item.resourceLinkId };
}

export function gradebookFor(school: School, call: Call, courseId: string, ...scopes: string[]) {
  const course = courseFor(school, call, courseId, ...scopes);
  const hasType = call.url.searchParams.get("type_id") === course.tool.deploymentId;
  check(hasType || !school.mode.hasTypeInQuery, 401, "type_id is missing from the address");
  // Canvas, app/controllers/lti/ims/concerns/gradebook_services.rb, verify_course_not_concluded.
  check(!(school.mode.hasPublishing && course.isConcluded), 422, "This course has concluded");
  return course;
}

export function lineItemIn(course: Course, id: string) {
  const item = course.lineItems.find((item) => item.id === id);
  check(item, 404, "The line item does not exist");
  return item;
}

function sentIn(school: School, call: Call) {
  check(contentTypeOf(call) === TYPES.lineItem, 400, `Content-Type must be ${TYPES.lineItem}`);
  const sent = objectIn(call);
  const status = school.mode.invalidStatus;
  check(typeof sent.label === "string" && sent.label.trim(), status, "label is missing");
  check(
    Number.isFinite(sent.scoreMaximum) && sent.scoreMaximum > 0,
    status,
    "scoreMaximum must be above 0",
  );
  return sent;
}

export function listLineItems(school: School, call: Call, courseId: string) {
  const course = gradebookFor(school, call, courseId, ...READING);
  check(call.headers.accept === TYPES.lineItems, 400, `Accept must be ${TYPES.lineItems}`);
  const query = call.url.searchParams;
  const matching = course.lineItems.filter((item) =>
    Object.entries(FILTERS).every(
      ([name, field]) => !query.has(name) || query.get(name) === item[field],
    ),
  );
  const { items, headers } = pageOf(school, call, matching);
  return json(items.map(shown), { type: TYPES.lineItems, headers });
}

export function createLineItem(school: School, call: Call, courseId: string) {
  const course = gradebookFor(school, call, courseId, SCOPES.lineItems);
  const { resourceLinkId, ...sent } = sentIn(school, call);
  const isKnown = !resourceLinkId || course.links.some(({ id }) => id === resourceLinkId);
  check(isKnown, 404, "The resource link does not exist");
  if (resourceLinkId && school.modeName === "canvas") {
    // app/controllers/lti/ims/line_items_controller.rb, verify_valid_resource_link.
    const isAssignment = course.lineItems.some((item) => item.resourceLinkId === resourceLinkId);
    check(isAssignment, 412, "The resource link is not an assignment");
  }
  const item = school.addLineItem(course, { ...writableIn(sent), resourceLinkId });
  return json(shown(item), { status: 201, type: TYPES.lineItem });
}

export function readLineItem(school: School, call: Call, courseId: string, id: string) {
  const item = lineItemIn(gradebookFor(school, call, courseId, ...READING), id);
  check(call.headers.accept === TYPES.lineItem, 400, `Accept must be ${TYPES.lineItem}`);
  return json(shown(item), { type: TYPES.lineItem });
}

export function updateLineItem(school: School, call: Call, courseId: string, id: string) {
  const item = lineItemIn(gradebookFor(school, call, courseId, SCOPES.lineItems), id);
  Object.assign(item, writableIn(sentIn(school, call)));
  return json(shown(item), { type: TYPES.lineItem });
}

export function deleteLineItem(school: School, call: Call, courseId: string, id: string) {
  school.deleteLineItem(lineItemIn(gradebookFor(school, call, courseId, SCOPES.lineItems), id));
  return { status: 204 };
}
