import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { MOST_RECORDS_AT_ONCE, type StoredRecord } from "../../progress/records";
import { operation } from "../api/operation";
import { student, type Studying } from "../authority";
import type { Row } from "../db/tables";
import { id } from "../fields";
import { refuse } from "../refusal";
import { asRecords, attemptsOf, keepAttempt } from "./attempts";
import { vet, type Vetted } from "./incoming";
import { tryToGrade } from "./pending";
import { keepRecord, recordsOf } from "./records";
import { nextRevision } from "./revision";

const MOST_STORED = 20 * 1024 * 1024;
const FULL = `You have stored the limit of ${MOST_STORED / 1024 / 1024} MB in this class.`;

/** What an attempt's row and its grading take, beyond the answer. */
const ATTEMPT_OVERHEAD = 2000;

/** The answer waits this long for gradings, so that a student's marks are usually there at once. */
const GRADING_WAIT_MS = 1000;

export type Synced = {
  /** For each record that was sent: null once it is stored, or why it never will be. */
  refusals: (string | null)[];
  /** What has changed on the server since the browser last asked. */
  records: StoredRecord[];
  revision: number;
  /** The browser is ahead, so the database was restored from a backup and needs everything again. */
  startsOver: boolean;
};

type Stored = Pick<Synced, "refusals"> & { fresh: Row<"attempt">[] };

async function store(
  { db, student: enrolment }: Studying,
  revision: number,
  sent: Vetted[],
): Promise<Stored> {
  const stored: Stored = { refusals: [], fresh: [] };
  let growth = 0;
  for (const each of sent) {
    const isFull = enrolment.storedSize + growth > MOST_STORED;
    stored.refusals.push("refusal" in each ? each.refusal : isFull ? FULL : null);
    if ("refusal" in each || isFull) continue;
    if (each.record.type !== "attempt") {
      growth += await keepRecord(db, enrolment.id, revision, each.record);
      continue;
    }
    const attempt = await keepAttempt(db, enrolment.id, revision, each.record);
    if (!attempt) continue;
    stored.fresh.push(attempt);
    growth += attempt.answer.length + ATTEMPT_OVERHEAD;
  }
  await db
    .updateTable("enrolment")
    .set((column) => ({ storedSize: column("storedSize", "+", growth) }))
    .where("id", "=", enrolment.id)
    .execute();
  return stored;
}

async function changesSince(
  { db, student: enrolment }: Studying,
  since: number,
): Promise<StoredRecord[]> {
  const records = await recordsOf(db, enrolment.id, since);
  return [...records, ...asRecords(await attemptsOf(db, enrolment.id, since))];
}

const fields = {
  owner: id,
  since: z.int32().min(0),
  records: z
    .array(z.unknown())
    .max(MOST_RECORDS_AT_ONCE, `Send at most ${MOST_RECORDS_AT_ONCE} records at once.`),
};

export const sync = operation(student, fields, async (visit, input): Promise<Synced> => {
  if (input.owner !== visit.owner) refuse("Somebody else is signed in to this class here.", 409);
  const { revision: present } = visit.student;
  const startsOver = input.since > present;
  const since = startsOver ? 0 : input.since;
  if (input.records.length === 0) {
    const records = since < present ? await changesSince(visit, since) : [];
    return { refusals: [], records, revision: present, startsOver };
  }

  const sent = input.records.map((each) => vet(each, visit.course));
  const { fresh, ...synced } = await visit.db.transaction().execute(async (db) => {
    const revision = await nextRevision(db, visit.student.id);
    // Read first, so that a draft that is about to be replaced reaches the browser to be set aside.
    const records = since < revision - 1 ? await changesSince({ ...visit, db }, since) : [];
    return { ...(await store({ ...visit, db }, revision, sent)), records, revision, startsOver };
  });
  if (fresh.length > 0)
    await Promise.race([
      tryToGrade(visit, fresh),
      sleep(GRADING_WAIT_MS, undefined, { ref: false }),
    ]);
  return synced;
});
