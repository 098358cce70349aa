/** The specification's names, typed again here so that a misspelling in the tool shows. */

const SPEC = "https://purl.imsglobal.org/spec";

export const claim = (name: string) => `${SPEC}/lti/claim/${name}`;
export const deepLinkingClaim = (name: string) => `${SPEC}/lti-dl/claim/${name}`;
export const GRADES_CLAIM = `${SPEC}/lti-ags/claim/endpoint`;
export const ROSTER_CLAIM = `${SPEC}/lti-nrps/claim/namesroleservice`;
export const TOOL_CONFIGURATION = `${SPEC}/lti-tool-configuration`;
export const PLATFORM_CONFIGURATION = `${SPEC}/lti-platform-configuration`;

export const SCOPES = {
  lineItems: `${SPEC}/lti-ags/scope/lineitem`,
  readLineItems: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  readResults: `${SPEC}/lti-ags/scope/result.readonly`,
  scores: `${SPEC}/lti-ags/scope/score`,
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

export const TYPES = {
  form: "application/x-www-form-urlencoded",
  lineItem: "application/vnd.ims.lis.v2.lineitem+json",
  lineItems: "application/vnd.ims.lis.v2.lineitemcontainer+json",
  score: "application/vnd.ims.lis.v1.score+json",
  results: "application/vnd.ims.lis.v2.resultcontainer+json",
  roster: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
};

const LIS = "http://purl.imsglobal.org/vocab/lis/v2";

export const ROLES = {
  learner: `${LIS}/membership#Learner`,
  instructor: `${LIS}/membership#Instructor`,
  assistant: `${LIS}/membership/Instructor#TeachingAssistant`,
  designer: `${LIS}/membership#ContentDeveloper`,
  mentor: `${LIS}/membership#Mentor`,
  institutionStudent: `${LIS}/institution/person#Student`,
  institutionInstructor: `${LIS}/institution/person#Instructor`,
  institutionAdministrator: `${LIS}/institution/person#Administrator`,
  systemAdministrator: `${LIS}/system/person#Administrator`,
  systemUser: `${LIS}/system/person#User`,
  testUser: "http://purl.imsglobal.org/vocab/lti/system/person#TestUser",
};
