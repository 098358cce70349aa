/** The names that the LTI specifications give to claims, scopes and media types. */
const SPEC = "https://purl.imsglobal.org/spec";

export const LTI_VERSION = "1.3.0";

export const CLAIMS = {
  version: `${SPEC}/lti/claim/version`,
  messageType: `${SPEC}/lti/claim/message_type`,
  deploymentId: `${SPEC}/lti/claim/deployment_id`,
  targetLinkUri: `${SPEC}/lti/claim/target_link_uri`,
  resourceLink: `${SPEC}/lti/claim/resource_link`,
  roles: `${SPEC}/lti/claim/roles`,
  context: `${SPEC}/lti/claim/context`,
  custom: `${SPEC}/lti/claim/custom`,
  lis: `${SPEC}/lti/claim/lis`,
  toolPlatform: `${SPEC}/lti/claim/tool_platform`,
  launchPresentation: `${SPEC}/lti/claim/launch_presentation`,
  endpoint: `${SPEC}/lti-ags/claim/endpoint`,
  namesRoleService: `${SPEC}/lti-nrps/claim/namesroleservice`,
  deepLinkingSettings: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  contentItems: `${SPEC}/lti-dl/claim/content_items`,
  data: `${SPEC}/lti-dl/claim/data`,
  platformConfiguration: `${SPEC}/lti-platform-configuration`,
  toolConfiguration: `${SPEC}/lti-tool-configuration`,
} as const;

export const SCOPES = {
  lineItem: `${SPEC}/lti-ags/scope/lineitem`,
  lineItemReadOnly: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  result: `${SPEC}/lti-ags/scope/result.readonly`,
  score: `${SPEC}/lti-ags/scope/score`,
  members: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
} as const;

export const MEDIA_TYPES = {
  lineItem: "application/vnd.ims.lis.v2.lineitem+json",
  lineItems: "application/vnd.ims.lis.v2.lineitemcontainer+json",
  score: "application/vnd.ims.lis.v1.score+json",
  members: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
} as const;

/** The target of deep-linking launches, by which a login is known to need no sign-in. */
export const PICKER_TARGET = "/lti/launch?for=picker";
