import { randomBytes, randomUUID } from "node:crypto";
import { json, type Refusal, type Reply } from "./http";
import { ROLES } from "./names";

export type ModeName = "strict" | "canvas" | "moodle";

export type Role =
  | "student"
  | "instructor"
  | "assistant"
  | "designer"
  | "observer"
  | "testStudent"
  | "administrator";

/** The specification, with every "must" enforced. The other modes say where they differ. */
const strict = {
  /** The issuer, keys and tokens are then on another origin than the pages and the services. */
  hasSeparateIssuer: false,
  loginMethod: "get",
  launchSeconds: 60,
  /** What is sent for a person who has no student number. */
  missingSourcedId: undefined as string | undefined,
  alwaysSendsSourcedId: false,
  productFamily: "stand-in",
  idFrom: (() => randomUUID()) as (number: string) => string,
  toolIds: (number: string) => ({ clientId: randomUUID() as string, deploymentId: `d-${number}` }),
  courseRoles: {
    student: [ROLES.learner],
    instructor: [ROLES.instructor],
    assistant: [ROLES.assistant],
    designer: [ROLES.designer],
    observer: [ROLES.mentor],
    testStudent: [ROLES.learner, ROLES.testUser],
    administrator: [],
  } as Record<Role, string[]>,
  /** Sent in a launch beside the roles in the course. */
  otherRoles: (role: Role): string[] =>
    role === "administrator" ? [ROLES.institutionAdministrator] : [],
  rosterRoles: undefined as ((role: Role) => string[]) | undefined,
  listsDropped: true,
  hintWorksOnce: false,
  sendsDeepLinkingData: true,
  registrationGivesDeployment: true,
  hasTypeInQuery: false,
  /** Courses and assignments can be unpublished, and courses concluded. */
  hasPublishing: false,
  gradesInactive: false,
  /** The title and the gradebook column that deep linking makes of a content item. */
  columnFor: (title: string, { label = title, scoreMaximum }) => ({ title, label, scoreMaximum }),
  /** The status for a score that is not newer than the last, or nothing if it is accepted. */
  refusesTimestamp: (sent: number, stored: number): number | false => sent <= stored && 409,
  staleMessage: "The timestamp is not later than that of the last score",
  notStudentStatus: 400,
  notStudentMessage: "The user is not a student of this course",
  invalidStatus: 400,
  recordedProgress: ["FullyGraded"],
  scoreStatus: 204,
  refusal: ({ status, message }: Refusal): Reply => json({ error: message }, { status }),
};

export type Mode = typeof strict;

/** Paths are in instructure/canvas-lms. */
const canvas: Mode = {
  ...strict,
  // app/controllers/security_controller.rb: every hosted school has the same issuer and key set.
  hasSeparateIssuer: true,
  loginMethod: "post",
  // lib/lti/messages/jwt_message.rb: a token lasts an hour, and a variable with no value stays.
  launchSeconds: 3600,
  missingSourcedId: "$Person.sourcedId",
  // app/controllers/lti/ims/authentication_controller.rb, fetch_and_delete_launch.
  hintWorksOnce: true,
  productFamily: "canvas",

  toolIds: (number) => ({
    clientId: `1000000000000${number}`,
    deploymentId: `${number}:${randomBytes(20).toString("hex")}`,
  }),
  // lib/lti/substitutions_helper.rb: an assistant is also sent as an instructor.
  courseRoles: { ...strict.courseRoles, assistant: [ROLES.instructor, ROLES.assistant] },
  // The same file adds the roles that a person has anywhere in the school.
  otherRoles: (role) => [
    ...strict.otherRoles(role),
    ["student", "testStudent"].includes(role)
      ? ROLES.institutionStudent
      : ROLES.institutionInstructor,
    ROLES.systemUser,
  ],
  // app/controllers/lti/ims/providers/course_memberships_provider.rb lists active enrolments only.
  listsDropped: false,
  // lib/lti/messages/deep_linking_request.rb keeps its own data in the return address.
  sendsDeepLinkingData: false,
  // app/controllers/lti/ims/dynamic_registration_controller.rb, render_registration.
  registrationGivesDeployment: false,
  // app/models/course.rb, user_is_student?, and app/controllers/lti/ims/scores_controller.rb.
  hasPublishing: true,
  // app/controllers/lti/ims/concerns/deep_linking_modules.rb: the label replaces the title.
  columnFor: (title, { label = title, scoreMaximum }) => ({ title: label, label, scoreMaximum }),
  // app/controllers/lti/ims/scores_controller.rb, verify_valid_timestamp.
  refusesTimestamp: (sent, stored) => sent < stored && 400,
  staleMessage: "Provided timestamp of $sent before last updated timestamp of $stored",
  // app/controllers/lti/ims/concerns/gradebook_services.rb, verify_user_in_context.
  notStudentStatus: 422,
  notStudentMessage: "User not found in course or is not a student",
  invalidStatus: 422,
  // app/models/lti/result.rb, ACCEPT_GIVEN_SCORE_TYPES.
  recordedProgress: ["FullyGraded", "PendingManual"],
  scoreStatus: 200,
  // app/controllers/lti/ims/concerns/advantage_services.rb, render_error.
  refusal: ({ status, message }) => {
    const types = { 401: "unauthorized", 404: "not_found", 422: "unprocessable_entity" };
    return json({ errors: { type: types[status] ?? "bad_request", message } }, { status });
  },
};

/** Paths are in moodle/moodle, under mod/lti. */
const moodle: Mode = {
  ...strict,
  productFamily: "moodle",
  loginMethod: "post",
  // service/memberships/classes/local/service/memberships.php: the privacy setting leaves it in.
  missingSourcedId: "",
  alwaysSendsSourcedId: true,
  // locallib.php sends the database's own numbers, so two sites have the same ids.
  idFrom: (number) => number,
  toolIds: (number) => ({
    clientId: randomBytes(8).toString("hex").slice(1),
    deploymentId: number,
  }),
  // locallib.php, lti_get_ims_role: whoever cannot manage the activity is a learner.
  courseRoles: {
    student: [ROLES.learner],
    instructor: [ROLES.instructor],
    assistant: [ROLES.instructor],
    designer: [ROLES.instructor],
    observer: [ROLES.learner],
    testStudent: [ROLES.learner],
    administrator: [ROLES.instructor],
  },
  otherRoles: (role) =>
    role === "administrator" ? [ROLES.institutionAdministrator, ROLES.systemAdministrator] : [],
  // The roster has short names, and asks who may edit the course. So a non-editing teacher, who
  // launches as an instructor, is listed as a learner. Suspended people are left out.
  rosterRoles: (role) => [["instructor", "designer"].includes(role) ? "Instructor" : "Learner"],
  listsDropped: false,
  // auth.php takes the hint out of the session.
  hintWorksOnce: true,
  sendsDeepLinkingData: false,
  // service/gradebookservices/classes/local/resources/lineitems.php.
  hasTypeInQuery: true,
  // locallib.php, content_item_to_form: the column takes the activity's name, and db/install.xml
  // keeps an activity's maximum as a whole number.
  columnFor: (title, { scoreMaximum }) => ({
    title,
    label: title,
    scoreMaximum: Math.trunc(scoreMaximum),
  }),
  // service/gradebookservices/classes/local/service/gradebookservices.php, is_user_gradable_in_course.
  gradesInactive: true,
  // service/gradebookservices/classes/local/resources/scores.php compares whole seconds.
  refusesTimestamp: (sent, stored) => Math.floor(sent / 1000) <= Math.floor(stored / 1000) && 409,
  staleMessage: "Refusing score with an earlier timestamp",
  notStudentMessage: "Incorrect score received",
  scoreStatus: 200,
  // classes/local/ltiservice/response.php.
  refusal: ({ status, message }) => json({ status, reason: message }, { status }),
};

export const MODES = { strict, canvas, moodle };
