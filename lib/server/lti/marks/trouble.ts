import type { Teaching } from "../../authority";
import { enrolmentIdsIn } from "../../sections/scope";

/** Work in the background that is this late has stopped. */
const OVERDUE_MS = 10 * 60_000;
const OVERDUE = "The sending of marks is over ten minutes overdue. See the server’s log.";

export type Trouble = {
  /** How many marks of the visit's students have failed. */
  failed: number;
  /** Why the sweep or the queue has stopped. */
  fault: string | undefined;
  /** The address of the server that sends this class's marks, if it is not this one. */
  otherSender: string | undefined;
};

/** Scores have long been due, and none has arrived meanwhile. */
async function isQueueStuck({ db, group }: Teaching): Promise<boolean> {
  const longAgo = Date.now() - OVERDUE_MS;
  const marks = db
    .selectFrom("ltiColumn")
    .innerJoin("ltiMark", "ltiMark.columnId", "ltiColumn.id")
    .select("subject")
    .where("classId", "=", group.id)
    .limit(1);
  if (!(await marks.where("sendAt", "<", longAgo).executeTakeFirst())) return false;
  return !(await marks.where("arrivedAt", ">", longAgo).executeTakeFirst());
}

/** It derives no mark, so any page can ask. Nothing, while all is well. */
export async function troubleIn(visit: Teaching): Promise<Trouble | undefined> {
  const { db, group, settings } = visit;
  const sweep = await db
    .selectFrom("ltiSweep")
    .innerJoin("ltiCourse", "ltiCourse.classId", "ltiSweep.classId")
    .select(["fault", "sender", "dueAt", "leaseUntil", "platformId"])
    .where("ltiSweep.classId", "=", group.id)
    .executeTakeFirst();
  if (!sweep) return undefined;

  const paused = db.selectFrom("ltiPause").select("id").where("problem", "is not", null);
  const { count } = await db
    .selectFrom("ltiColumn")
    .innerJoin("ltiMark", "ltiMark.columnId", "ltiColumn.id")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("classId", "=", group.id)
    .where("sendAt", "is not", null)
    .$if(visit.sectionIds !== undefined, (query) =>
      query.where("enrolmentId", "in", enrolmentIdsIn(visit)),
    )
    .where(({ or, eb, val }) =>
      or([
        eb("problem", "is not", null),
        eb("columnId", "in", paused),
        eb(val(sweep.platformId), "in", paused),
      ]),
    )
    .executeTakeFirstOrThrow();

  const failed = Number(count);
  const otherSender = sweep.sender === settings.publicUrl ? undefined : (sweep.sender ?? undefined);
  const isOverdue =
    (sweep.leaseUntil ?? sweep.dueAt) < Date.now() - OVERDUE_MS ||
    (failed === 0 && !otherSender && (await isQueueStuck(visit)));
  const fault = sweep.fault ?? (isOverdue ? OVERDUE : undefined);
  return failed > 0 || fault || otherSender ? { failed, fault, otherSender } : undefined;
}
