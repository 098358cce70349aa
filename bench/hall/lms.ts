/** Links the class to the stand-in LMS, which runs in the benchmark's process. */
import { setTimeout as sleep } from "node:timers/promises";
import { batchesOf } from "@/lib/server/db/batches";
import { noteColumn } from "@/lib/server/lti/links/columns";
import { SCOPES } from "@/lib/server/lti/names";
import { addPlatform } from "@/lib/server/lti/platforms";
import type { Student, TestClass } from "./test-class";

/** It is test code without annotations, so it is imported in a way that the compiler does not follow. */
const STAND_IN = "../../e2e/lms";

export type Gradebook = {
  /** When the mark that the LMS holds for this student was sent. */
  sentAt: (owner: string) => number | undefined;
  unlink: () => Promise<void>;
};

/** A class that has just been linked is read once from end to end, which is no part of a round. */
async function untilSwept({ db }: TestClass): Promise<void> {
  const swept = db.selectFrom("ltiSweep").select("classId").where("restsUntil", ">", 0);
  while (!(await swept.executeTakeFirst())) await sleep(1000);
}

/** Writes what launches would have, with a column for this assignment. */
export async function linkToLms(
  campus: TestClass,
  students: Student[],
  assignmentId: string,
): Promise<Gradebook> {
  const { classId, servers } = campus;
  const { startLms } = await import(STAND_IN);
  const lms = await startLms();
  const { issuer, authorizationUrl, tokenUrl, keySetUrl } = lms;
  const { clientId, deploymentId } = lms.registerTool({ url: servers[0]?.url });
  const course = lms.addCourse();
  const column = lms.addLineItem(course, { scoreMaximum: 10 });
  for (const { owner } of students) lms.addMember(course, { id: owner });

  const { id: platformId } = await addPlatform(campus.db, {
    name: "Stand-in",
    product: "other",
    issuer,
    clientId,
    authorizationUrl,
    tokenUrl,
    keySetUrl,
    deploymentIds: [deploymentId],
    sites: [lms.url],
  });
  await campus.db.transaction().execute(async (db) => {
    await db
      .insertInto("ltiCourse")
      .values({
        classId,
        platformId,
        deploymentId,
        contextId: course.id,
        title: course.title,
        scopes: JSON.stringify([SCOPES.score]),
        linkedAt: Date.now(),
      })
      .execute();
    const ties = students.map(({ owner }) => ({
      enrolmentId: owner,
      classId,
      issuer,
      subject: owner,
    }));
    for (const batch of batchesOf(ties)) await db.insertInto("ltiStudent").values(batch).execute();
  });
  await noteColumn(campus.db, { classId, assignmentId, url: column.url });
  await untilSwept(campus);

  return {
    sentAt: (owner) => column.results.get(owner)?.timestamp,
    async unlink() {
      await campus.db.deleteFrom("ltiPlatform").execute();
      await lms.stop();
    },
  };
}
