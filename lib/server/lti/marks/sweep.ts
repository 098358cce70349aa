/** Keeps the queue in step with the marks, which are derived and announce no change. */
import { clamp } from "es-toolkit";
import type { App } from "../../app";
import { DAY_MS } from "../../assignments/times";
import type { Teaching } from "../../authority";
import type { Db, Row } from "../../db/tables";
import { findGroup } from "../../groups";
import { Refusal } from "../../refusal";
import { report } from "../../reports/report";
import { dueBy, SHORTEST_NET_MS } from "./activity";
import { lmsStudents, withNewWork, type Changes, type Part } from "./changes";
import { enqueue } from "./queue";

/** For this long after somebody did something in a class, it is watched for new work. */
const ACTIVE_MS = 10 * 60_000;
const LONGEST_NET_MS = 30 * DAY_MS;
const LEASE_MS = 2 * 60_000;
const REST_AFTER_FAULT_MS = 30_000;

/** Between two sweeps, a class rests for a time that grows with its size. */
const REST_MS_A_STUDENT = 20;
const LONGEST_REST_MS = 40_000;

/** Gives false, and stores nothing, if newer scores were stored after these were read. */
async function store(db: Db, classId: string, read: Changes): Promise<boolean> {
  const { version, changes, revisions, changesAt } = read;
  if (changes.length === 0 && revisions.length === 0 && changesAt === undefined) return true;
  return db.transaction().execute(async (inside) => {
    const locked = await inside
      .updateTable("ltiSweep")
      .set({ version: version + 1, dueAt: changesAt === undefined ? undefined : dueBy(changesAt) })
      .where("classId", "=", classId)
      .where("version", "=", version)
      .returning("classId")
      .executeTakeFirst();
    if (locked) await enqueue(inside, read);
    return locked !== undefined;
  });
}

/** Goes through a class in parts, so that other reports get their turns. Gives how many students it read. */
async function reconcile(app: App, classId: string, who: Part["who"]): Promise<number> {
  const group = await findGroup(app.db, "id", classId);
  if (!group) return 0;
  const visit = { ...app, group, base: "", role: "instructor" } as Teaching;
  let students = 0;
  for (let after: string | undefined; ;) {
    const read = await report(visit, "scoreChanges", { who, after });
    if (!read) return students;
    if (!(await store(app.db, classId, read))) continue;
    students += read.students;
    if (read.next === undefined) return students;
    after = read.next;
  }
}

async function update(db: Db, classId: string, values: Partial<Row<"ltiSweep">>): Promise<void> {
  await db.updateTable("ltiSweep").set(values).where("classId", "=", classId).execute();
}

/** The class's staff see the fault until a sweep of the whole class succeeds. */
async function noteFault(db: Db, classId: string, error: Error): Promise<void> {
  // The server is stopping. The next one takes the sweep up when its lease is over.
  if (error instanceof Refusal && error.status === 503) return;
  const { message } = error;
  console.error(`Marks could not be queued for the LMS: ${message}`);
  const now = Date.now();
  const times = { dueAt: now, restsUntil: now + REST_AFTER_FAULT_MS, leaseUntil: null };
  await update(db, classId, { ...times, fault: message });
}

/** Queues the marks of students whose work has changed. */
export async function queueNewWork(app: App): Promise<void> {
  const { db } = app;
  const students = withNewWork(lmsStudents(db)).select("subject");
  const classes = await db
    .selectFrom("ltiSweep")
    .innerJoin("ltiCourse", "ltiCourse.classId", "ltiSweep.classId")
    .innerJoin("ltiPlatform", "ltiPlatform.id", "ltiCourse.platformId")
    .select(["ltiSweep.classId", "issuer"])
    .where("activeAt", ">", Date.now() - ACTIVE_MS)
    .where("fault", "is", null)
    .execute();
  for (const { classId, issuer } of classes) {
    const inClass = students.where("ltiStudent.classId", "=", classId).where("issuer", "=", issuer);
    if (!(await inClass.limit(1).executeTakeFirst())) continue;
    await reconcile(app, classId, "with new work").catch((error) => noteFault(db, classId, error));
  }
}

async function adoptNewCourses(db: Db): Promise<void> {
  const courses = await db
    .selectFrom("ltiCourse")
    .select("classId")
    .where("classId", "not in", db.selectFrom("ltiSweep").select("classId"))
    .execute();
  const now = Date.now();
  for (const { classId } of courses)
    await db
      .insertInto("ltiSweep")
      .values({ classId, activeAt: now, dueAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** The longer a class has been unused, the longer it is until the sweep that nothing has asked for. */
const netAfter = (activeAt: number, now: number): number =>
  now + clamp(Math.round((now - activeAt) / 2), SHORTEST_NET_MS, LONGEST_NET_MS);

/** Goes through each class that was changed, that has passed a deadline, or whose turn it is. */
export async function sweepDueClasses(app: App): Promise<void> {
  const { db, settings } = app;
  await adoptNewCourses(db);
  const start = Date.now();
  const due = db.selectFrom("ltiSweep").where(({ or, and, eb }) =>
    or([
      and([
        eb("leaseUntil", "is", null),
        eb("dueAt", "<=", start),
        // A rest that would be longer than any was begun before the clock was put back.
        eb("restsUntil", "<=", start).or("restsUntil", ">", start + 2 * LONGEST_REST_MS),
      ]),
      eb("leaseUntil", "<", start),
    ]),
  );
  const classes = await due.selectAll().orderBy("activeAt", "desc").execute();
  for (const { classId, activeAt, leaseUntil, restsUntil } of classes) {
    const now = Date.now();
    // `dueAt` moves on before anything is read, so a change made during the sweep asks for another.
    // The version rises so that no earlier reading is stored later, even if this sweep stores nothing.
    const claimed = await db
      .updateTable("ltiSweep")
      .set({ leaseUntil: now + LEASE_MS, dueAt: netAfter(activeAt, now) })
      .set((column) => ({ version: column("version", "+", 1) }))
      .set(({ fn, val }) => ({ sender: fn.coalesce("sender", val(settings.publicUrl ?? null)) }))
      .where("classId", "=", classId)
      .where("leaseUntil", leaseUntil === null ? "is" : "=", leaseUntil)
      .where("restsUntil", "=", restsUntil)
      .returning("classId")
      .executeTakeFirst();
    if (!claimed) continue;
    try {
      const students = await reconcile(app, classId, "everybody");
      const rest = Math.min(students * REST_MS_A_STUDENT, LONGEST_REST_MS);
      await update(db, classId, { leaseUntil: null, restsUntil: Date.now() + rest, fault: null });
    } catch (error) {
      await noteFault(db, classId, error as Error);
    }
  }
}
