export const ROLES = [
  "stranger",
  "student",
  "classmate",
  "namedLearner",
  "otherInstructor",
  "coInstructor",
  "owner",
];

export const EVERYONE = ROLES;
export const INSTRUCTORS = ["otherInstructor", "coInstructor", "owner"];
export const TEACHERS = ["coInstructor", "owner"];
export const STUDENTS = ["student", "classmate"];
export const MEMBERS = [...STUDENTS, ...TEACHERS];
