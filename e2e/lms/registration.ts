import { randomUUID } from "node:crypto";
import { bearerOf, check, contentTypeOf, json, objectIn, type Call } from "./http";
import { PLATFORM_CONFIGURATION, SCOPES, TOOL_CONFIGURATION } from "./names";
import type { School } from "./school";

/** Dynamic Registration 1.0. */

/** The parameters that the LMS adds to the tool's registration address. */
export function beginRegistration(school: School) {
  const token = randomUUID();
  school.registrationTokens.add(token);
  // Canvas, app/controllers/lti/ims/dynamic_registration_controller.rb, oidc_configuration_url.
  const query = school.modeName === "canvas" ? `?registration_token=${token}` : "";
  return {
    openid_configuration: `${school.issuer}/openid-configuration${query}`,
    registration_token: token,
  };
}

export function describePlatform(school: School, { url }: Call) {
  const isCanvas = school.modeName === "canvas";
  // Canvas, app/controllers/security_controller.rb, openid_configuration.
  check(!isCanvas || url.searchParams.has("registration_token"), 401, "Access token missing");
  const { authorizationUrl, tokenUrl, keySetUrl } = school.endpoints;
  return json({
    issuer: school.issuer,
    authorization_endpoint: authorizationUrl,
    token_endpoint: tokenUrl,
    jwks_uri: keySetUrl,
    registration_endpoint: `${school.url}/registrations`,
    token_endpoint_auth_methods_supported: ["private_key_jwt"],
    token_endpoint_auth_signing_alg_values_supported: ["RS256"],
    id_token_signing_alg_values_supported: ["RS256"],
    scopes_supported: ["openid", ...Object.values(SCOPES)],
    response_types_supported: ["id_token"],
    subject_types_supported: ["public"],
    claims_supported: ["sub", "iss", "name", "given_name", "family_name", "email"],
    // Canvas gives a bare host here, which is no audience that its token endpoint accepts.
    ...(isCanvas && { authorization_server: new URL(school.issuer).host }),
    [PLATFORM_CONFIGURATION]: {
      product_family_code: school.mode.productFamily,
      version: "1",
      messages_supported: [{ type: "LtiResourceLinkRequest" }, { type: "LtiDeepLinkingRequest" }],
    },
  });
}

export function register(school: School, call: Call) {
  const token = bearerOf(call);
  check(school.registrationTokens.has(token), 401, "The registration token is unknown or used");
  check(contentTypeOf(call) === "application/json", 400, "Content-Type must be application/json");
  const sent = objectIn(call);
  const configuration = sent[TOOL_CONFIGURATION] ?? {};
  const isList = (value, ...wanted) =>
    Array.isArray(value) && wanted.every((one) => value.includes(one));
  const validity = {
    application_type: sent.application_type === "web",
    grant_types: isList(sent.grant_types, "implicit", "client_credentials"),
    response_types: isList(sent.response_types, "id_token"),
    token_endpoint_auth_method: sent.token_endpoint_auth_method === "private_key_jwt",
    redirect_uris: isList(sent.redirect_uris) && sent.redirect_uris.length > 0,
    initiate_login_uri: URL.canParse(sent.initiate_login_uri),
    jwks_uri: URL.canParse(sent.jwks_uri),
    client_name: sent.client_name,
    scope: typeof sent.scope === "string",
    domain: configuration.domain && !configuration.domain.includes("/"),
    target_link_uri: URL.canParse(configuration.target_link_uri),
    claims: isList(configuration.claims),
    messages: isList(configuration.messages),
  };
  for (const [name, isValid] of Object.entries(validity)) {
    check(isValid, school.mode.invalidStatus, `${name} is missing or not valid`);
  }
  school.registrationTokens.delete(token);

  const picker = configuration.messages.find(({ type }) => type === "LtiDeepLinkingRequest");
  const sends = (claim) => !school.settings.withholdsNames && configuration.claims.includes(claim);
  const tool = school.addTool({
    name: sent.client_name,
    loginUrl: sent.initiate_login_uri,
    launchUrl: configuration.target_link_uri,
    redirectUris: sent.redirect_uris,
    deepLinkingUrl: picker && (picker.target_link_uri ?? configuration.target_link_uri),
    keySetUrl: sent.jwks_uri,
    scopes: sent.scope.split(" ").filter((scope) => Object.values(SCOPES).includes(scope)),
    custom: configuration.custom_parameters ?? {},
    sendsNames: sends("name"),
    sendsEmails: sends("email"),
  });
  const deployment = school.mode.registrationGivesDeployment && {
    deployment_id: tool.deploymentId,
  };
  return json({
    ...sent,
    client_id: tool.clientId,
    // Newer Canvas, in the same controller, if it installs the tool as it registers it.
    ...(school.settings.deploysOnRegistering && { deployment_id: tool.deploymentId }),
    [TOOL_CONFIGURATION]: { ...configuration, ...deployment },
  });
}
