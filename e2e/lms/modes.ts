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
  /** Where it is not the site's own address. */
  issuer: undefined as string | undefined,
  productFamily: "stand-in",
  idFrom: (_number: string): string => randomUUID(),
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
  roleInRoster: (name: string) => name,
  listsDropped: true,
  hintWorksOnce: false,
  sendsDeepLinkingData: true,
  registrationGivesDeployment: true,
  hasTypeInQuery: false,
  hasCourseStates: false,
  /** The status for a score that is not newer than the last, or nothing if it is accepted. */
  refusesTimestamp: (sent: number, stored: number): number | false => sent <= stored && 409,
  notStudentStatus: 400,
  invalidStatus: 400,
  recordedProgress: ["FullyGraded"],
  scoreStatus: 204,
  refusal: ({ status, message }: Refusal): Reply => json({ error: message }, { status }),
};

export type Mode = typeof strict;

/** Paths are in instructure/canvas-lms. */
const canvas: Mode = {
  ...strict,
  // config/security.yml.example: every hosted school has the same issuer. Nothing may contact it.
  issuer: "https://canvas.lms.invalid",
  productFamily: "canvas",
  // app/models/context_external_tool.rb, deployment_id.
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
  // app/controllers/lti/ims/concerns/gradebook_services.rb and advantage_services.rb.
  hasCourseStates: true,
  // app/controllers/lti/ims/scores_controller.rb, verify_valid_timestamp.
  refusesTimestamp: (sent, stored) => sent < stored && 400,
  // app/controllers/lti/ims/concerns/gradebook_services.rb, verify_user_in_context.
  notStudentStatus: 422,
  invalidStatus: 422,
  // app/models/lti/result.rb, ACCEPT_GIVEN_SCORE_TYPES.
  recordedProgress: ["FullyGraded", "PendingManual"],
  scoreStatus: 200,
  // app/controllers/lti/ims/concerns/lti_services.rb, render_error.
  refusal: ({ status, message }) => {
    const types = { 401: "unauthorized", 404: "not_found", 422: "unprocessable_entity" };
    return json({ errors: { type: types[status] ?? "bad_request", message } }, { status });
  },
};

/** Paths are in moodle/moodle, under mod/lti. */
const moodle: Mode = {
  ...strict,
  productFamily: "moodle",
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
  // service/memberships/classes/local/service/memberships.php sends the short names.
  roleInRoster: (name) => name.split("#")[1],
  listsDropped: false,
  // auth.php takes the hint out of the session.
  hintWorksOnce: true,
  sendsDeepLinkingData: false,
  // service/gradebookservices/classes/local/resources/lineitems.php.
  hasTypeInQuery: true,
  // service/gradebookservices/classes/local/resources/scores.php compares whole seconds.
  refusesTimestamp: (sent, stored) => Math.floor(sent / 1000) <= Math.floor(stored / 1000) && 409,
  scoreStatus: 200,
  // classes/local/ltiservice/response.php.
  refusal: ({ status, message }) => json({ status, reason: message }, { status }),
};

export const MODES = { strict, canvas, moodle };
