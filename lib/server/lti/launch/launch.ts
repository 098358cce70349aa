import type { Platform } from "../platforms";
import type { CourseRole } from "../roles";

export type DeepLinkingSettings = {
  returnUrl: string;
  acceptTypes: string[];
  /** None means that the LMS did not say. */
  acceptMultiple?: boolean;
  acceptLineItem?: boolean;
  /** The LMS saves what is picked, with no chance to cancel. */
  autoCreate?: boolean;
  /** Goes back to the LMS as it came. */
  data?: string;
};

/** What an LMS has said, and signed, about a person who opens Toolwright from one of its courses. */
export type Launch = {
  platform: Platform;
  deploymentId: string;
  subject: string;
  name?: string;
  email?: string;
  /** Their id in the school's own records. */
  sourcedId?: string;
  role: CourseRole;
  context: { id: string; title: string };
  custom: Record<string, string>;
  /** On this server. */
  targetLinkUri?: string;
  /** A launch has either this or `deepLinkingSettings`. */
  resourceLink?: { id: string; title?: string };
  /** The gradebook's service. `lineitem` is the column of the link that was opened. */
  endpoint?: { scope: string[]; lineitems?: string; lineitem?: string };
  /** The roster's service. */
  membersUrl?: string;
  deepLinkingSettings?: DeepLinkingSettings;
};
