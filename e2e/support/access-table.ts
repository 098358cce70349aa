/** Who is let in, for every route and operation. The test fails when one is missing here. The student also created a circle, which the classmate joined, and the classmate has reviewed the student. */
import { ADMIN_OPERATIONS, ADMIN_PAGES } from "./admin-access";
import { GRADED_OPERATIONS, GRADED_PAGES } from "./graded-access";
import { LAUNCH_OPERATIONS, LAUNCH_PAGES } from "./launch-access";
import { LIBRARY_OPERATIONS, LIBRARY_PAGES } from "./library-access";
import { REVIEW_OPERATIONS, REVIEW_PAGES } from "./review-access";
import {
  EVERYONE,
  INSTRUCTORS,
  MARKERS,
  MEMBERS,
  STAFF,
  STUDENTS,
  STUDENTS_MARKERS,
  TEACHERS,
} from "./roles";

export const PAGES = {
  "/": EVERYONE,
  "/exercises/[id]": EVERYONE,
  "/glossary": EVERYONE,
  "/lessons/[slug]": EVERYONE,
  "/practice": EVERYONE,
  "/practice/placement": EVERYONE,
  "/progress": EVERYONE,
  "/reference": EVERYONE,
  "/swap": EVERYONE,
  "/workbench": EVERYONE,
  "/lab": EVERYONE,
  "/rules": EVERYONE,
  "/rules/[id]": EVERYONE,
  "/sign-in": EVERYONE,
  "/sign-out": EVERYONE,
  "/class": EVERYONE,
  "/join/[key]": EVERYONE,
  "/me": EVERYONE,
  "/lti/pick/[token]": EVERYONE,
  "/reset/[token]": EVERYONE,
  "/welcome/[token]": EVERYONE,
  "/class/[classId]": STUDENTS,
  "/lti/lab": EVERYONE,
  ...ADMIN_PAGES,
  ...GRADED_PAGES,
  ...REVIEW_PAGES,
  ...LIBRARY_PAGES,
  ...LAUNCH_PAGES,
  "/teach": STAFF,
  "/teach/exercises/new": INSTRUCTORS,
  "/teach/exercises/[exerciseId]": ["owner"],
  "/teach/[classId]": MARKERS,
  "/teach/[classId]/assignments/[assignmentId]": TEACHERS,
  "/teach/[classId]/attempts/[attemptId]": STUDENTS_MARKERS,
  "/teach/[classId]/comments": MARKERS,
  "/teach/[classId]/copies": TEACHERS,
  "/teach/[classId]/gradebook": MARKERS,
  "/teach/[classId]/gradebook/[assignmentId]/[studentId]": STUDENTS_MARKERS,
  "/teach/[classId]/insight": MARKERS,
  "/teach/[classId]/keys": TEACHERS,
  "/teach/[classId]/lms": TEACHERS,
  "/teach/[classId]/marking": MARKERS,
  "/teach/[classId]/projector": TEACHERS,
  "/teach/[classId]/queue": MARKERS,
  "/teach/[classId]/regrade": TEACHERS,
  "/teach/[classId]/roster": TEACHERS,
  "/teach/[classId]/sections": TEACHERS,
  "/teach/[classId]/settings": TEACHERS,
  "/teach/[classId]/students": MARKERS,
  "/teach/[classId]/students/[studentId]": STUDENTS_MARKERS,
};

const ROSTER = "Name\nRoster Row";
const ACCOUNT = { name: "New", email: "new@example.edu", password: "correct horse battery" };

/**
 * `[who, input, status]`: those who are let in get the status, 200 unless given, and the rest are
 * refused. An input is made from the ids of one class, whose `classId` is added to it.
 */
export const OPERATIONS = {
  signIn: [
    ["stranger", "namedLearner", ...STAFF],
    () => ({ email: "nobody@example.edu", password: "wrong" }),
    401,
  ],
  createAccount: [EVERYONE, () => ({ ...ACCOUNT, token: "unknown" }), 404],
  resetPassword: [EVERYONE, () => ({ ...ACCOUNT, token: "unknown" }), 404],
  findClass: [EVERYONE, () => ({ code: "unknown" }), 404],
  join: [EVERYONE, () => ({ key: "unknown", name: "New" }), 404],
  followPersonalLink: [EVERYONE, () => ({ token: "unknown" }), 404],

  inviteInstructor: [INSTRUCTORS],
  draftWorkshop: [INSTRUCTORS, () => ({ text: "{}" })],
  checkExercise: [INSTRUCTORS, () => ({ text: "kind: order", depth: "shape" })],
  acceptInvitation: [STAFF, () => ({ token: "unknown" }), 404],
  changePassword: [STAFF, () => ({ current: "", password: "short" }), 400],
  createClass: [INSTRUCTORS, () => ({ name: "New", timeZone: "UTC" })],

  sync: [["student"], ({ studentId }) => ({ owner: studentId, since: 0, records: [] })],
  goneOwners: [STUDENTS, () => ({ owners: ["unknown"] })],
  myData: [STUDENTS],
  listComments: [MEMBERS, () => ({ lesson: "anatomy" })],
  postComment: [MEMBERS, () => ({ lesson: "anatomy", text: "Hello" })],

  setModelQuota: [TEACHERS, () => ({ quota: 0 })],
  classModelStanding: [STUDENTS],
  askClassModel: [
    STUDENTS,
    () => ({ question: { system: "", tools: [], turns: [{ who: "user", text: "Hello" }] } }),
    409,
  ],

  ...ADMIN_OPERATIONS,
  ...GRADED_OPERATIONS,
  ...REVIEW_OPERATIONS,
  ...LIBRARY_OPERATIONS,
  ...LAUNCH_OPERATIONS,

  updateClass: [TEACHERS, () => ({ name: "Tools 101", timeZone: "Asia/Tokyo" })],
  rotateCode: [TEACHERS],
  pickLinks: [EVERYONE, () => ({ token: "unknown" }), 404],
  findColumns: [TEACHERS, () => ({}), 409],
  addColumn: [TEACHERS, ({ assignmentId }) => ({ assignmentId }), 409],
  updateColumn: [TEACHERS, () => ({ columnId: "unknown" }), 409],
  setJoining: [TEACHERS, () => ({ isOpen: true })],
  copyClass: [TEACHERS, () => ({ name: "Copy" })],
  previewRoster: [TEACHERS, () => ({ text: ROSTER })],
  importRoster: [TEACHERS, () => ({ text: ROSTER })],
  exportInvitations: [TEACHERS],
  exportGrades: [TEACHERS, () => ({ form: "plain" })],
  insight: [MARKERS, ({ assignmentId }) => ({ assignmentId, withNames: true })],
  prepareRegrade: [TEACHERS],
  applyRegrade: [TEACHERS, () => ({ which: "all" })],
  saveAssignment: [
    TEACHERS,
    ({ assignmentId }) => ({
      assignmentId,
      title: "Edited",
      items: [{ exercise: "name-mismatch", points: 1 }],
      due: "2040-01-01T00:00",
      lateRule: "accept",
    }),
  ],
  extend: [TEACHERS, ({ assignmentId, studentId }) => ({ assignmentId, studentId, days: 1 })],
  override: [
    TEACHERS,
    ({ assignmentId, studentId }) => ({ assignmentId, studentId, kind: "excused", reason: "Ill" }),
  ],
  decideClaim: [
    TEACHERS,
    ({ assignmentId, studentId }) => ({ assignmentId, studentId, claim: "accepted" }),
  ],
  commentOnAttempt: [STUDENTS_MARKERS, ({ attemptId }) => ({ attemptId, text: "Well done" })],
  rule: [STUDENTS_MARKERS, ({ attemptId, checkId }) => ({ attemptId, checkId, status: "fail" })],
  ruleTogether: [
    STUDENTS_MARKERS,
    ({ attemptId, checkId }) => ({ wordings: [`0 ${attemptId}`], checkId, status: "fail" }),
  ],
  undoRulings: [MARKERS, () => ({ batchId: "unknown" })],
  settlePending: [TEACHERS, ({ attemptId }) => ({ attemptId, how: "retry" })],
  resendMark: [TEACHERS, ({ assignmentId, studentId }) => ({ assignmentId, studentId })],
  resendMarks: [TEACHERS, () => ({ which: "failed" })],
  sendMarksFromHere: [TEACHERS],
  renameStudent: [TEACHERS, ({ studentId }) => ({ studentId, name: "Renamed" })],
  setRemoved: [TEACHERS, ({ studentId }) => ({ studentId, isRemoved: false })],
  exportStudent: [TEACHERS, ({ studentId }) => ({ studentId })],
  syncRoster: [TEACHERS, () => ({}), 409],
  eraseStudent: [TEACHERS, ({ studentId }) => ({ studentId }), 400],
  unlinkFromRoster: [TEACHERS, ({ studentId }) => ({ studentId, name: "Unlinked" }), 400],
  mergeStudents: [TEACHERS, ({ studentId }) => ({ studentId, otherId: studentId }), 400],
  confirmMatches: [TEACHERS, ({ studentId }) => ({ pairs: [`${studentId} ${studentId}`] }), 409],
  inviteTeacher: [["owner"]],
  withdrawInvitation: [TEACHERS, () => ({ invitationId: "unknown" }), 409],
  changeRole: [
    TEACHERS,
    ({ assistantId, sectionId }) => ({
      userId: assistantId,
      role: "assistant",
      sectionIds: [sectionId],
    }),
  ],
  createSection: [TEACHERS, () => ({ name: "Morning" }), 400],
  renameSection: [TEACHERS, ({ sectionId }) => ({ sectionId, name: "Early" })],
  setStudentSections: [
    TEACHERS,
    ({ studentId, sectionId }) => ({ studentId, sectionIds: [sectionId] }),
  ],
  setSectionTimes: [
    TEACHERS,
    ({ assignmentId, sectionId }) => ({ assignmentId, sectionId, due: "2041-01-01T00:00" }),
  ],
  placeStudents: [
    TEACHERS,
    ({ studentId, sectionId }) => ({ studentIds: [studentId], sectionId, how: "move" }),
  ],

  // These use up what they act on, so they come last, and only one of those who may tries them.
  removeAttemptComment: [
    TEACHERS,
    ({ attemptCommentId }) => ({ commentId: attemptCommentId }),
    "once",
  ],
  removeComment: [TEACHERS, ({ commentId }) => ({ commentId }), "once"],
  deleteAssignment: [TEACHERS, ({ assignmentId }) => ({ assignmentId }), "once"],
  reissueLink: [TEACHERS, ({ studentId }) => ({ studentId }), "once"],
  deleteSection: [TEACHERS, ({ sectionId }) => ({ sectionId }), "once"],
  preview: [TEACHERS],
  removeTeacher: [["owner"], ({ coInstructorId }) => ({ userId: coInstructorId })],
  deleteClass: [["owner"], () => ({ name: "Tools 101" })],
  signOut: [EVERYONE],
};
