import type { Instant, JsonText } from "./column-types";

/** What an administrator sets up. */
type RegistrationTables = {
  administrator: { userId: string };
  /** The newest that is not retired signs. A retired one is still published for a while. */
  ltiKey: { kid: string; privateJwk: JsonText; createdAt: Instant; retiredAt: Instant | null };
  /** One registration in an LMS. */
  ltiPlatform: {
    id: string;
    name: string;
    product: "canvas" | "moodle" | "other";
    issuer: string;
    clientId: string;
    authorizationUrl: string;
    tokenUrl: string;
    keySetUrl: string;
    createdAt: Instant;
  };
  ltiDeployment: { platformId: string; deploymentId: string };
};

/** What launches set up. People are known by issuer, so they outlast a new registration. */
type LaunchTables = {
  /** The LMS's course that a class is linked to. */
  ltiCourse: {
    classId: string;
    platformId: string;
    deploymentId: string;
    contextId: string;
    title: string;
    /** The addresses of its gradebook and its roster, if the LMS offers them. */
    lineItemsUrl: string | null;
    membersUrl: string | null;
    /** The gradebook's scopes that the LMS grants, as a list. */
    scopes: JsonText;
    linkedAt: Instant;
  };
  /** An instructor or an assistant. */
  ltiAccount: { issuer: string; subject: string; userId: string };
  ltiStudent: { enrolmentId: string; classId: string; issuer: string; subject: string };
  /** A column of the LMS's gradebook. An assignment may have several. */
  ltiColumn: { id: string; classId: string; assignmentId: string; url: string };
};

export type LtiTables = RegistrationTables & LaunchTables;
