/** The cookies that a page can read, so that it can sign out with no connection. */

/** Ends the name of a cookie without which a sign-in counts as ended. */
export const PRESENT_COOKIE_SUFFIX = ".present";

/** Says the same of a sign-in that has not been given that cookie. */
export const SIGNED_OUT_COOKIE = "toolwright-left";

/** Holds a personal link's token between opening the link and signing in. */
export const OPENED_LINK_COOKIE = "toolwright-opened-link";

/** Marks a frame on another site, where only partitioned cookies are kept. */
export const FRAMED_COOKIE = "toolwright-framed";

/** Shows, for a minute, that a frame keeps ordinary cookies. */
export const PROBE_COOKIE = "toolwright-probe";

export const PARTITIONED = "SameSite=None; Secure; Partitioned";
