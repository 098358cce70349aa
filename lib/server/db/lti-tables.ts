import type { Instant, JsonText } from "./column-types";

/** What an administrator sets up. */
type RegistrationTables = {
  administrator: { userId: string };
  /** `retiredAt` may lie ahead. The key that is next to retire signs. */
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
    /** Whom a request for a token is addressed to, if not to `tokenUrl`. */
    audience: string | null;
    /** The origins at which people use the LMS, as a list. They may frame the pages. */
    sites: JsonText;
    createdAt: Instant;
  };
  ltiDeployment: { platformId: string; deploymentId: string };
  /** One that a rightly signed launch named, and that no administrator has approved. */
  ltiRefusedDeployment: {
    platformId: string;
    deploymentId: string;
    courseTitle: string;
    refusedAt: Instant;
  };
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
  /** A launch whose token was right. It is kept for an hour, so that its nonce works once. */
  ltiLaunch: {
    nonce: string;
    platformId: string | null;
    /** The `Launch`, until it is finished. */
    launch: JsonText | null;
    /** The staff account that it has signed in to. */
    userId: string | null;
    /** The page that it led to. */
    goTo: string | null;
    expiresAt: Instant;
  };
  /** An instructor or an assistant. */
  ltiAccount: { issuer: string; subject: string; userId: string };
  ltiStudent: {
    enrolmentId: string;
    classId: string;
    issuer: string;
    subject: string;
    /** The name that the LMS last gave, or the one made up for them. */
    name: string | null;
    launchedAt: Instant | null;
    /** When a sync found them gone. If it removed them, their `removedAt` is the same. */
    droppedAt: Instant | null;
  };
  /** When a student of the LMS who had a mark in this assignment was first erased. */
  ltiErasure: { assignmentId: string; at: Instant };
  /** How the reading of a course's roster last went. */
  ltiRoster: {
    classId: string;
    triedAt: Instant;
    /** Until then, the process that began at `triedAt` is syncing. */
    leaseUntil: Instant | null;
    /** The last sync that succeeded, and its `SyncResult`. */
    syncedAt: Instant | null;
    result: JsonText | null;
    /** Why the last one failed, if it did. */
    failure: string | null;
  };
};

/** What deep linking sets up. */
type LinkTables = {
  /** A column that is in the LMS's gradebook now. An assignment may have several. */
  ltiColumn: {
    /** Made from `classId` and `url`, so a column that is found again has its old `ltiMark` rows. */
    id: string;
    classId: string;
    assignmentId: string;
    url: string;
    /** As the LMS last listed it. A launch gives only the address. */
    label: string | null;
    scoreMaximum: number | null;
    /** The id of the assignment that the list named, which a launch may have corrected. */
    listedFor: string | null;
  };
  /** An assignment whose column is still to come, or was deleted in the LMS. */
  ltiMissingColumn: {
    assignmentId: string;
    classId: string;
    /** The LMS should make it, we should, we have asked for it, or nobody should. */
    state: "picked" | "wanted" | "requested" | "deleted";
    /** When to make it, if it has not appeared. None while its link may never have been saved. */
    createAt: Instant | null;
  };
  /** When a course's list of columns is read. */
  ltiColumnCheck: {
    classId: string;
    /** When there was last a reason to expect a change. */
    activeAt: Instant;
    /** None once the class has finished. */
    nextAt: Instant | null;
    checkedAt: Instant | null;
    failure: string | null;
  };
  /** Opens the picker for one deep-linking request, and signs nobody in. */
  ltiTicket: {
    tokenHash: string;
    classId: string;
    userId: string;
    /** Its `DeepLinkingSettings`. */
    settings: JsonText;
    expiresAt: Instant;
  };
};

export type LtiTables = RegistrationTables & LaunchTables & LinkTables;
