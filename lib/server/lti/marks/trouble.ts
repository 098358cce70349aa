import type { Teaching } from "../../authority";
import { enrolmentIdsIn } from "../../sections/scope";

/** A sweep that is this late shows that the work in the background has stopped. */
const OVERDUE_MS = 10 * 60_000;

export type Trouble = {
  /** How many marks of the visit's students have failed. */
  failed: number;
  /** Why changes are not being queued. */
  fault: string | undefined;
  /** The address of the server that sends this class's marks, if it is not this one. */
  otherSender: string | undefined;
};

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

  const isOverdue = (sweep.leaseUntil ?? sweep.dueAt) < Date.now() - OVERDUE_MS;
  const trouble = {
    failed: Number(count),
    fault: sweep.fault ?? (isOverdue ? "The check for changed marks is overdue." : undefined),
    otherSender: sweep.sender === settings.publicUrl ? undefined : (sweep.sender ?? undefined),
  };
  return Object.values(trouble).some(Boolean) ? trouble : undefined;
}
