/**
 * After Moodle's "Switch role to…", an instructor's launch is the same as a student's. Only the
 * course's roster shows whether they have really become one.
 */
import { Refusal } from "../../refusal";
import type { Visit } from "../../visit";
import { refreshCourse } from "../courses";
import { isListedAsStudent } from "../roster/members";
import { ServiceError } from "../service";
import type { Launch } from "./launch";

async function instructsClass({ db }: Visit, classId: string, launch: Launch): Promise<boolean> {
  const post = await db
    .selectFrom("teacher")
    .innerJoin("ltiAccount", "ltiAccount.userId", "teacher.userId")
    .select("role")
    .where("classId", "=", classId)
    .where("issuer", "=", launch.platform.issuer)
    .where("subject", "=", launch.subject)
    .executeTakeFirst();
  return post?.role === "instructor";
}

export async function hasSwitchedRole(visit: Visit, launch: Launch): Promise<boolean> {
  if (launch.platform.product !== "moodle" || launch.role !== "student") return false;
  const course = await refreshCourse(visit.db, launch);
  if (!course || !(await instructsClass(visit, course.classId, launch))) return false;
  try {
    return !(await isListedAsStudent(visit, course, launch.subject));
  } catch (error) {
    // With no roster, a switch is the safe guess: it signs nobody in and takes nothing away.
    if (error instanceof ServiceError || error instanceof Refusal) return true;
    throw error;
  }
}
