import {
  acceptInvitation,
  addPassword,
  changePassword,
  createAccount,
  inviteInstructor,
  resetPassword,
} from "../accounts/instructors";
import { signIn, signOut } from "../accounts/sessions";
import { deleteAssignment, extend, saveAssignment } from "../assignments/editing";
import {
  copyClass,
  createClass,
  deleteClass,
  rotateCode,
  setJoining,
  updateClass,
} from "../classes/classes";
import { listComments, postComment, removeComment } from "../classes/comments";
import { eraseStudent } from "../classes/erase";
import { exportStudent } from "../classes/student-file";
import { findClass, followPersonalLink, join, preview } from "../classes/joining";
import { goneOwners } from "../classes/owners";
import { changeRole, inviteTeacher, removeTeacher, withdrawInvitation } from "../classes/staff";
import { myData } from "../classes/student-data";
import {
  confirmMatches,
  mergeStudents,
  reissueLink,
  renameStudent,
  setRemoved,
} from "../classes/students";
import { unlinkFromRoster } from "../classes/unlink";
import { checkExercise } from "../exercises/check";
import { draftWorkshop } from "../exercises/draft-workshop";
import { LIBRARY_OPERATIONS } from "../exercises/operations";
import { decideClaim, override, settlePending } from "../gradebook/decisions";
import { exportGrades } from "../gradebook/export";
import { applyRegrade, prepareRegrade } from "../gradebook/regrade";
import { rule, ruleTogether, undoRulings } from "../gradebook/ruling";
import { GRADED_OPERATIONS } from "../graded/operations";
import { insight } from "../insight/insight";
import { askClassModel, classModelStanding, setModelQuota } from "../lab/class-model";
import { addColumn, findColumns, updateColumn } from "../lti/links/editing";
import { pickLinks } from "../lti/links/picker";
import { LAUNCH_OPERATIONS } from "../lti/launch/operations";
import { MARK_OPERATIONS } from "../lti/marks/operations";
import { REGISTRATION_OPERATIONS } from "../lti/registration/operations";
import { syncRoster } from "../lti/roster/sync";
import { commentOnAttempt, removeAttemptComment } from "../marking/comments";
import { REVIEW_OPERATIONS } from "../review/operations";
import { exportInvitations, importRoster, previewRoster } from "../roster/import";
import {
  createSection,
  deleteSection,
  placeStudents,
  renameSection,
  setStudentSections,
} from "../sections/editing";
import { setSectionTimes } from "../sections/times";
import { sync } from "../work/sync";

/** Each is served at `/api/<name>`. The access test fails until a new one is in its table. */
export const OPERATIONS = {
  signIn,
  signOut,
  createAccount,
  acceptInvitation,
  inviteInstructor,
  resetPassword,
  addPassword,
  changePassword,

  ...REGISTRATION_OPERATIONS,

  createClass,
  updateClass,
  rotateCode,
  setJoining,
  copyClass,
  deleteClass,

  inviteTeacher,
  withdrawInvitation,
  changeRole,
  removeTeacher,
  createSection,
  renameSection,
  deleteSection,
  setStudentSections,
  placeStudents,
  setSectionTimes,

  findClass,
  join,
  followPersonalLink,
  preview,
  sync,
  goneOwners,
  myData,

  previewRoster,
  importRoster,
  syncRoster,
  exportInvitations,
  confirmMatches,
  unlinkFromRoster,
  renameStudent,
  reissueLink,
  mergeStudents,
  setRemoved,
  exportStudent,
  eraseStudent,

  checkExercise,
  draftWorkshop,
  ...LIBRARY_OPERATIONS,

  saveAssignment,
  deleteAssignment,
  extend,
  ...GRADED_OPERATIONS,

  override,
  decideClaim,
  rule,
  ruleTogether,
  undoRulings,
  commentOnAttempt,
  removeAttemptComment,
  settlePending,
  prepareRegrade,
  applyRegrade,
  exportGrades,
  ...MARK_OPERATIONS,

  insight,
  listComments,
  postComment,
  removeComment,

  ...REVIEW_OPERATIONS,

  pickLinks,
  findColumns,
  addColumn,
  updateColumn,
  ...LAUNCH_OPERATIONS,

  setModelQuota,
  classModelStanding,
  askClassModel,
};

export type OperationName = keyof typeof OPERATIONS;
type Perform<Name extends OperationName> = (typeof OPERATIONS)[Name]["perform"];
export type InputOf<Name extends OperationName> = Parameters<Perform<Name>>[1];
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<Perform<Name>>>;
