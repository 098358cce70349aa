import { expect, test } from "vitest";
import { ROLES } from "@/e2e/lms";
import { roleIn } from "./roles";

const { instructor, assistant, learner, testUser, designer, mentor } = ROLES;

test.each([
  [[instructor], "instructor"],
  [["Instructor"], "instructor"],
  [[learner, instructor], "instructor"],
  [[instructor, assistant], "assistant"],
  [[learner, assistant], "assistant"],
  [["Learner"], "student"],
  [[learner, ROLES.institutionInstructor, ROLES.systemAdministrator], "student"],
  [[learner, "http://purl.imsglobal.org/vocab/lis/v2/membership/Learner#Instructor"], "student"],
  [[learner, testUser], "test-student"],
  [[designer, mentor, ROLES.institutionInstructor, ROLES.institutionStudent], undefined],
  [["instructor", `${instructor}s`], undefined],
])("%j is %s", (roles, role) => expect(roleIn(roles)).toBe(role));
