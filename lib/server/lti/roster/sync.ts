/** Brings a class in step with its course's roster. Nothing changes until every page has been read. */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { chunk } from "es-toolkit";
import { operation, type Outcome } from "../../api/operation";
import type { App } from "../../app";
import { teacher, type Teaching } from "../../authority";
import { lockClass } from "../../classes/enrolments";
import type { Db } from "../../db/tables";
import { findGroup, type Class } from "../../groups";
import { noSuch, Refusal, refuse } from "../../refusal";
import { report } from "../../reports/report";
import { courseOf } from "../courses";
import { noteChange } from "../marks/activity";
import { ServiceError } from "../service";
import { drop, endPosts, takeIn } from "./apply";
import { membersOf } from "./members";
import { dueClassIds, endTurn, keepTurn, takeTurn, type SyncResult, type Turn } from "./turns";

const STUDENTS_AT_ONCE = 100;

/** A large course takes longer than a browser or a proxy would wait. */
const PATIENCE_MS = 15_000;

const NOT_LINKED = "This class is not linked to an LMS.";

async function sync(app: App, turn: Turn): Promise<SyncResult> {
  const { classId, triedAt } = turn;
  const course = (await courseOf(app.db, classId)) ?? refuse(NOT_LINKED);
  const { students, staff } = await membersOf(app, course, () => keepTurn(app.db, turn));
  const group = (await findGroup(app.db, "id", classId)) ?? noSuch("class");
  const visit = { ...app, group, base: "", role: "instructor" } as Teaching;
  const { listings, goneIds } = await report(visit, "rosterChanges", course, students);

  async function write<Value>(step: (db: Db, locked: Class) => Promise<Value>): Promise<Value> {
    // SQLite answers at once, so without this no submission would be taken until the end.
    await nextTurn();
    return app.db.transaction().execute(async (db) => {
      const locked = await lockClass(db, classId);
      await keepTurn(db, turn);
      return step(db, locked);
    });
  }

  const result = { students: students.length, added: 0, returned: 0, dropped: 0, postsEnded: 0 };
  // These go first, since the class may need their places.
  for (const ids of chunk(goneIds, STUDENTS_AT_ONCE))
    result.dropped += await write((db) => drop(db, ids, triedAt));
  for (const part of chunk(listings, STUDENTS_AT_ONCE)) {
    const { added, returned } = await write((db, locked) => takeIn(db, course, locked, part));
    result.added += added;
    result.returned += returned;
  }
  result.postsEnded = await write((db) => endPosts(db, course, staff, triedAt));
  if (listings.length + goneIds.length > 0) await noteChange(app.db, classId);
  return result;
}

function shownFailureOf(error: Error): string {
  if (error instanceof ServiceError || error instanceof Refusal) return error.message;
  console.error(`A roster could not be synced: ${error.message}`);
  return "There was an error on this server, and its log has the cause.";
}

/** Gives the failure, if there is one. */
async function syncAndRecord(app: App, turn: Turn): Promise<string | undefined> {
  const end = await sync(app, turn).then(
    (result) => ({ result }),
    (error: Error) => ({ failure: shownFailureOf(error) }),
  );
  await endTurn(app.db, turn, end);
  return "failure" in end ? end.failure : undefined;
}

/** A class that was just linked comes first, so the list is read again after each sync. */
export async function syncDueRosters(app: App): Promise<void> {
  const tried = new Set<string>();
  for (;;) {
    const dueAt = Date.now();
    const classId = (await dueClassIds(app.db)).find((id) => !tried.has(id));
    if (!classId) return;
    tried.add(classId);
    const turn = await takeTurn(app.db, classId, dueAt);
    if (turn) await syncAndRecord(app, turn);
  }
}

/** The page shows how it went. */
export const syncRoster = operation(teacher, {}, async (visit): Promise<Outcome> => {
  const { db, group } = visit;
  if (!(await courseOf(db, group.id))) refuse(NOT_LINKED, 409);
  const turn = await takeTurn(db, group.id, Date.now() + 1);
  if (!turn) refuse("The roster is being synced already. Reload this page in a minute.", 409);
  const ended = syncAndRecord(visit, turn).then(
    (failure) => (failure ? {} : { said: "Synced." }),
    (error: Error) => refuse(shownFailureOf(error), 503),
  );
  return Promise.race([ended, sleep(PATIENCE_MS, {}, { ref: false })]);
});
