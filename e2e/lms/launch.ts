import { randomUUID } from "node:crypto";
import { check } from "./http";
import { privateKeyNumber, signJwt } from "./jwt";
import { claim, deepLinkingClaim, GRADES_CLAIM, ROSTER_CLAIM, SCOPES } from "./names";
import { detailsOf, type Link, type Member, type School } from "./school";

export interface Launch {
  member: Member;
  /** Without one, the launch is from the course's menu. */
  link?: Link;
  /** Asks the tool to pick content. An object changes the settings, such as `accept_multiple`. */
  deepLinking?: boolean | object;
  inWindow?: boolean;
  /** Replaces claims, by their full names. `undefined` removes one. */
  claims?: Record<string, unknown>;
  /** Replaces parts of the header. `{ alg: "none" }` leaves the token unsigned. */
  header?: object;
  /** Signs with a key that is not in the key set, under the `kid` of one that is. */
  wrongKey?: boolean;
}

/** What a browser would post. */
export interface Form {
  url: string;
  fields: Record<string, string>;
}

function targetOf({ member: { course }, link, deepLinking }: Launch) {
  return (deepLinking ? course.tool.deepLinkingUrl : link?.url) ?? course.tool.launchUrl;
}

function serviceClaims(school: School, { member: { course }, link }: Launch) {
  const { scopes } = course.tool;
  const scope = scopes.filter((name) => name !== SCOPES.roster);
  const items = course.lineItems.filter((item) => link && item.resourceLinkId === link.id);
  return {
    ...(scope.length > 0 && {
      [GRADES_CLAIM]: {
        scope,
        lineitems: school.serviceUrl(course, "lineitems"),
        ...(items.length === 1 && { lineitem: items[0].url }),
      },
    }),
    ...(scopes.includes(SCOPES.roster) && {
      [ROSTER_CLAIM]: {
        context_memberships_url: school.serviceUrl(course, "members"),
        service_versions: ["2.0"],
      },
    }),
  };
}

function deepLinkingClaims(school: School, { member: { course }, deepLinking }: Launch) {
  const id = randomUUID();
  const settings = {
    deep_link_return_url: `${school.url}/selections/${id}?course=${course.id}&sesskey=a1`,
    accept_types: ["ltiResourceLink"],
    accept_presentation_document_targets: ["iframe", "window"],
    accept_multiple: true,
    auto_create: false,
    data: school.mode.sendsDeepLinkingData ? randomUUID() : undefined,
    ...(typeof deepLinking === "object" && deepLinking),
  };
  school.selections.set(id, { course, ...settings });
  return {
    [claim("message_type")]: "LtiDeepLinkingRequest",
    [deepLinkingClaim("deep_linking_settings")]: settings,
  };
}

function resourceLinkClaims({ member: { course }, link }: Launch) {
  return {
    [claim("message_type")]: "LtiResourceLinkRequest",
    [claim("resource_link")]: { id: link?.id ?? course.id, title: link?.title ?? course.title },
  };
}

export function signLaunch(school: School, launch: Launch & { nonce: string }): string {
  const { member, link, nonce } = launch;
  const { course, role } = member;
  const { mode } = school;
  const { sourcedId, ...details } = detailsOf(school, member);
  const now = Math.floor(school.settings.now() / 1000);
  const claims = {
    iss: school.issuer,
    aud: course.tool.clientId,
    sub: member.id,
    iat: now,
    exp: now + mode.launchSeconds,
    nonce,
    ...details,
    [claim("version")]: "1.3.0",
    [claim("deployment_id")]: course.tool.deploymentId,
    [claim("target_link_uri")]: targetOf(launch),
    [claim("roles")]: member.roles ?? [...mode.courseRoles[role], ...mode.otherRoles(role)],
    [claim("context")]: { id: course.id, label: course.label, title: course.title },
    [claim("tool_platform")]: { guid: "stand-in", product_family_code: mode.productFamily },
    [claim("launch_presentation")]: {
      document_target: launch.inWindow ? "window" : "iframe",
      return_url: `${school.url}/courses/${course.id}`,
    },
    [claim("custom")]: { ...course.tool.custom, ...link?.custom },
    ...(sourcedId !== undefined && { [claim("lis")]: { person_sourcedid: sourcedId } }),
    ...(launch.deepLinking ? deepLinkingClaims(school, launch) : resourceLinkClaims(launch)),
    ...serviceClaims(school, launch),
    ...launch.claims,
  };
  const key = launch.wrongKey ? { ...school.key, privateKey: privateKeyNumber(99) } : school.key;
  return signJwt(claims, key, launch.header);
}

/** Security Framework 5.1.1.1, the login that the platform initiates. */
export function beginLaunch(school: School, launch: Launch): Form {
  const { tool } = launch.member.course;
  const hint = randomUUID();
  school.launches.set(hint, launch);
  return {
    url: tool.loginUrl,
    fields: {
      iss: school.issuer,
      login_hint: launch.member.id,
      target_link_uri: targetOf(launch),
      lti_message_hint: hint,
      client_id: tool.clientId,
      lti_deployment_id: tool.deploymentId,
    },
  };
}

const FIXED = {
  scope: "openid",
  response_type: "id_token",
  response_mode: "form_post",
  prompt: "none",
};

/** Security Framework 5.1.1.2 and 5.1.1.3, the authentication request and its response. */
export function authorize(school: School, fields: Record<string, string>): Form {
  const launch = school.launches.get(fields.lti_message_hint);
  check(launch, 400, "lti_message_hint is unknown or was used before");
  if (school.mode.hintWorksOnce) school.launches.delete(fields.lti_message_hint);

  const { tool } = launch.member.course;
  const expected = { ...FIXED, client_id: tool.clientId, login_hint: launch.member.id };
  for (const [name, value] of Object.entries(expected)) {
    check(fields[name] === value, 400, `${name} must be ${value}`);
  }
  check(tool.redirectUris.includes(fields.redirect_uri), 400, "redirect_uri is not registered");
  check(fields.state, 400, "state is missing");
  school.useOnce("nonce", fields.nonce);

  const token = signLaunch(school, { ...launch, nonce: fields.nonce });
  return { url: fields.redirect_uri, fields: { id_token: token, state: fields.state } };
}
