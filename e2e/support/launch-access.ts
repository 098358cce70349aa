/** A launch's pages and operations let nobody further without the cookie of its login. */
import { EVERYONE, INSTRUCTORS, STAFF, STUDENTS, TEACHERS } from "./roles";

export const LAUNCH_PAGES = {
  "/lti/confirm/[state]": EVERYONE,
  "/lti/set-up/[state]": EVERYONE,
  "/lti/switch/[state]": EVERYONE,
};

const NEW_CLASS = { state: "unknown", name: "New", timeZone: "UTC" };

export const LAUNCH_OPERATIONS = {
  confirmLaunch: [EVERYONE, () => ({ state: "unknown", isSamePerson: "no" }), 404],
  addEarlierWork: [STUDENTS, () => ({ link: "/me/unknown" }), 409],
  linkAccount: [STAFF, () => ({ email: "nobody@example.edu", password: "wrong" }), 400],
  addPassword: [STAFF, () => ({ email: "nobody@example.edu", password: "short" }), 400],
  linkNewClass: [INSTRUCTORS, () => NEW_CLASS, 409],
  linkCopiedClass: [TEACHERS, () => NEW_CLASS, 409],
  linkClass: [TEACHERS, () => NEW_CLASS, 409],
  unlinkCourse: [TEACHERS],
};
