/** The cookies that a page can read, so that it can sign out with no connection. */

/** Ends the name of a cookie without which a sign-in counts as ended. */
export const PRESENT = ".present";

/** Holds a personal link's token between opening the link and signing in. */
export const OPENED_LINK = "toolwright-opened-link";
