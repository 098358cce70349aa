/** Reads a course's members with Names and Role Provisioning Services 2.0: all of them, or none. */
import { z } from "zod";
import type { App } from "../../app";
import { MAX_STUDENTS } from "../../classes/enrolments";
import { refuse } from "../../refusal";
import type { Course } from "../courses";
import { MEDIA_TYPES, SCOPES } from "../names";
import { roleIn } from "../roles";
import { eachPage } from "../service";
import { tidy, type Person } from "./person";

/** The active ones. `staff` are ids in the LMS. */
export type Members = { students: Person[]; staff: string[] };

/** Some versions of Moodle send ids as numbers. */
const lmsId = z.union([z.string().regex(/^[^\0]{1,255}$/), z.int().transform(String)]);

const detail = z
  .union([z.string(), z.int().transform(String)])
  .optional()
  .catch(undefined);

const member = z.object({
  user_id: lmsId,
  roles: z.array(z.string()),
  status: z.enum(["Active", "Inactive", "Deleted"]).nullish(),
  name: detail,
  given_name: detail,
  family_name: detail,
  email: detail,
  lis_person_sourcedid: detail,
});

const page = z.object({ context: z.object({ id: lmsId }).nullish(), members: z.array(member) });

type Member = z.output<typeof member>;

function membersIn(body: unknown, number: number, { contextId }: Course): Member[] {
  const { data, error } = page.safeParse(body);
  if (!data) {
    const place = error.issues[0]?.path.join(".");
    const cause = place ? `has no valid “${place}”` : "is not a list of members";
    refuse(`Page ${number} of the LMS’s roster ${cause}.`);
  }
  if (data.context && data.context.id !== contextId)
    refuse("The LMS sent the roster of another course.");
  return data.members;
}

function personOf(listed: Member): Person {
  const { user_id: subject, name, given_name: given, family_name: family, email } = listed;
  const whole = name?.trim() || [given, family].join(" ");
  return tidy({ subject, name: whole, email, sourcedId: listed.lis_person_sourcedid });
}

/** Moodle's roster calls a non-editing teacher a Learner, though their launch says Instructor. */
async function staffListedAsLearners(
  { db }: App,
  { classId, platform }: Course,
): Promise<string[]> {
  if (platform.product !== "moodle") return [];
  const posts = await db
    .selectFrom("teacher")
    .innerJoin("ltiAccount", "ltiAccount.userId", "teacher.userId")
    .select("subject")
    .where("classId", "=", classId)
    .where("issuer", "=", platform.issuer)
    .execute();
  return posts.map(({ subject }) => subject);
}

export const TOO_MANY = `The class would have over ${MAX_STUDENTS.toLocaleString("en")} students, which is its limit.`;

async function* pagesOf(app: App, course: Course): AsyncGenerator<Member[]> {
  const url = course.membersUrl ?? refuse("The LMS does not offer this course’s roster.");
  const call = { url, scope: SCOPES.members, type: MEDIA_TYPES.members };
  let number = 0;
  for await (const body of eachPage(app, course.platform, call))
    yield membersIn(body, ++number, course);
}

export async function isListedAsStudent(
  app: App,
  course: Course,
  subject: string,
): Promise<boolean> {
  for await (const members of pagesOf(app, course)) {
    const listed = members.find(({ user_id: id }) => id === subject);
    if (listed) return roleIn(listed.roles) === "student";
  }
  return false;
}

export async function membersOf(
  app: App,
  course: Course,
  afterPage: () => Promise<unknown>,
): Promise<Members> {
  // Somebody may be listed twice: in two sections, or on two pages of a list that has changed.
  const students = new Map<string, Person>();
  const staff = new Set<string>();
  let isEmpty = true;
  for await (const members of pagesOf(app, course)) {
    for (const listed of members) {
      isEmpty = false;
      const role = (listed.status ?? "Active") === "Active" && roleIn(listed.roles);
      if (role === "student") students.set(listed.user_id, personOf(listed));
      if (role === "instructor" || role === "assistant") staff.add(listed.user_id);
    }
    if (students.size > MAX_STUDENTS) refuse(TOO_MANY);
    await afterPage();
  }
  if (isEmpty) refuse("The LMS’s roster lists nobody, not even an instructor.");
  for (const subject of await staffListedAsLearners(app, course))
    if (students.has(subject)) staff.add(subject);
  return {
    students: [...students.values()].filter(({ subject }) => !staff.has(subject)),
    staff: [...staff],
  };
}
