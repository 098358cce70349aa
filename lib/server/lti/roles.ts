import type { StaffRole } from "../db/tables";

/** A test student is the LMS's own, through which an instructor sees the course as students do. */
export type CourseRole = StaffRole | "student" | "test-student";

const MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership";
const TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser";

/** The specification still allows the bare name of a course's role, and Moodle's roster uses it. */
const principal = (name: string): string[] => [`${MEMBERSHIP}#${name}`, name];

const subRoles = (of: string, names: string[]): string[] =>
  names.map((name) => `${MEMBERSHIP}/${of}#${name}`);

/**
 * The first that fits counts. Canvas sends Instructor with an assistant's role, and Open edX sends
 * Learner. A ContentDeveloper is none of these, since staff here read students' work and marks.
 */
const ROLES: [CourseRole, string[]][] = [
  ["test-student", [TEST_USER]],
  [
    "assistant",
    [
      ...principal("TeachingAssistant"),
      ...subRoles("Instructor", [
        "Grader",
        "TeachingAssistant",
        "TeachingAssistantGroup",
        "TeachingAssistantOffering",
        "TeachingAssistantSection",
        "TeachingAssistantSectionAssociation",
        "TeachingAssistantTemplate",
      ]),
    ],
  ],
  [
    "instructor",
    [
      ...principal("Instructor"),
      ...subRoles("Instructor", [
        "ExternalInstructor",
        "GuestInstructor",
        "Lecturer",
        "PrimaryInstructor",
        "SecondaryInstructor",
      ]),
    ],
  ],
  [
    "student",
    [
      ...principal("Learner"),
      ...subRoles("Learner", ["ExternalLearner", "GuestLearner", "Learner", "NonCreditLearner"]),
    ],
  ],
];

/** Roles in the institution or the system say nothing about this course, and give none. */
export function roleIn(roles: string[]): CourseRole | undefined {
  return ROLES.find(([, names]) => names.some((name) => roles.includes(name)))?.[0];
}

export const hasCourseRole = (roles: string[]): boolean =>
  roles.some((role) => role.startsWith(MEMBERSHIP) || /^\w+$/.test(role));
