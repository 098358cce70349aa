import { randomUUID } from "node:crypto";
import { bearerOf, check, contentTypeOf, fieldsOf, json, Refusal, type Call } from "./http";
import { readJwt } from "./jwt";
import { TYPES } from "./names";
import type { School } from "./school";

const ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";
const TOKEN_SECONDS = 3600;

/** Security Framework 4.1. */
export async function grantToken(school: School, call: Call) {
  const fields = fieldsOf(call);
  let error = "invalid_request";
  try {
    check(contentTypeOf(call) === TYPES.form, 400, "The body must be a form");
    check(fields.grant_type === "client_credentials", 400, "grant_type is wrong");
    check(fields.client_assertion_type === ASSERTION_TYPE, 400, "client_assertion_type is wrong");

    error = "invalid_client";
    const { sub } = readJwt(fields.client_assertion).claims;
    const tool = school.tools.find(({ clientId }) => clientId === sub);
    check(tool, 400, "sub is not a client id");
    const claims = await school.verifyFrom(tool, fields.client_assertion);
    check(claims.iss === sub, 400, "iss must be the client id");
    // Canvas, lib/canvas/oauth/asymmetric_client_credentials_provider.rb, does not accept its issuer here.
    const isForUs = [claims.aud].flat().includes(school.endpoints.tokenUrl);
    check(isForUs, 400, "aud must be the token endpoint");
    school.useOnce("jti", claims.jti);

    error = "invalid_scope";
    const asked = fields.scope?.split(" ") ?? [];
    const scopes = asked.filter((scope) => tool.scopes.includes(scope));
    // Moodle, mod/lti/token.php, grants those that it can.
    const isEnough = school.modeName === "moodle" || scopes.length === asked.length;
    check(scopes.length > 0 && isEnough, 400, "The tool does not have this scope");

    const token = randomUUID();
    const expires = school.settings.now() + TOKEN_SECONDS * 1000;
    school.accessTokens.set(token, { tool, scopes, expires });
    return json({
      access_token: token,
      token_type: "Bearer",
      expires_in: TOKEN_SECONDS,
      scope: scopes.join(" "),
    });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return json({ error, error_description: refusal.message }, { status: 400 });
  }
}

/** The course that a service call is about, if its token has one of the scopes. */
export function courseFor(school: School, call: Call, courseId: string, ...scopes: string[]) {
  const access = school.accessTokens.get(bearerOf(call));
  check(access && access.expires > school.settings.now(), 401, "Invalid access token");
  const isInScope = scopes.some((scope) => access.scopes.includes(scope));
  check(isInScope, 401, "Insufficient permissions");
  const course = school.courseWithId(courseId);
  check(course.tool === access.tool, 401, "The tool is not installed in this course");

  return course;
}
