import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { keyOf, MAX_RECORDS_PER_SYNC, type StoredRecord } from "../../progress/records";
import { isPractice } from "../../progress/tasks";
import { isSameVersion } from "../../progress/versions";
import { routine } from "../api/operation";
import { participant, refuseOtherOwner, type Participating } from "../authority";
import { authorsAmong, ownerIds, type Authors } from "../classes/owners";
import type { Row } from "../db/tables";
import { id, idOrNone } from "../fields";
import { examineHandIns, saveHandIn, type Examined } from "../graded/hand-in";
import { noSuch } from "../refusal";
import { keepWithinQuota } from "../review/circles/quota";
import { allowWriting, roundIn } from "../review/round";
import { noteWriting } from "../review/writing";
import { addStoredSize, STORAGE_FULL, MAX_STORED_SIZE, sizeOf } from "./allowance";
import { withAttempt } from "./appeals";
import { asRecords, attemptsOf, isPracticeAttempt, saveAttempt } from "./attempts";
import { validateRecords, type Validated } from "./incoming";
import { tryToGrade } from "./pending";
import { dropFinishedWork, regradePractice } from "./practice";
import { isStored, saveRecord, recordsOf } from "./records";
import { lockedRevision, nextRevision } from "./revision";

/** The answer waits this long for gradings, so that a student's marks are usually there at once. */
const GRADING_WAIT_MS = 1000;

const A_CLASSMATES = "It is another student’s work.";

export type Synced = {
  /** For each record that was sent: null once it is stored, or why it never will be. */
  refusals: (string | null)[];
  /** What has changed on the server since the browser last asked. */
  records: StoredRecord[];
  revision: number;
  /** The database has forgotten what it told this browser, as a backup has, and needs everything again. */
  startsOver: boolean;
  /** Owners whose records the browser holds, and who have turned out to be other students. */
  classmates: string[];
  /** An attempt has no grading yet, so the browser should ask again. */
  isGrading: boolean;
};

type Stored = Pick<Synced, "refusals"> & { fresh: Row<"attempt">[] };

const recordsAmong = (sent: Validated[]): StoredRecord[] =>
  sent.flatMap((each) => ("record" in each ? [each.record] : []));

/** What a request brought, and what was found out about it before the student's lock was taken. */
type Delivery = {
  sent: Validated[];
  authors: Authors;
  handIns: Map<string, Examined>;
  receivedAt: number;
};

async function store(
  visit: Participating,
  revision: number,
  { sent, authors, handIns, receivedAt }: Delivery,
): Promise<Stored> {
  const { db, student: enrolment, owner } = visit;
  const fresh: Row<"attempt">[] = [];
  let growth = 0;

  async function keep(offered: StoredRecord): Promise<string | null> {
    const { by = owner } = offered;
    if (authors.classmates.includes(by)) return A_CLASSMATES;
    if (enrolment.storedSize + growth > MAX_STORED_SIZE)
      return (await isStored(db, enrolment.id, offered)) ? null : STORAGE_FULL;
    const record = { ...offered, by: authors.own.includes(by) ? by : owner };
    if (record.type === "hand-in") {
      const saved = await saveHandIn(
        visit,
        { revision, receivedAt },
        record,
        handIns.get(record.id),
      );
      if (typeof saved === "string") return saved;
      growth += saved;
      return null;
    }
    if (record.type === "attempt" && !isPractice(record)) {
      const attempt = await saveAttempt(db, enrolment.id, revision, record);
      if (!attempt) return null;
      fresh.push(attempt);
      growth += sizeOf(attempt);
      return null;
    }
    const whole = record.type === "dispute" ? await withAttempt(db, enrolment.id, record) : record;
    growth += await saveRecord(db, enrolment.id, revision, whole);
    return null;
  }

  const refusals: Stored["refusals"] = [];
  for (const each of sent)
    refusals.push("refusal" in each ? each.refusal : await keep(each.record));
  growth -= await dropFinishedWork(db, enrolment.id, recordsAmong(sent));
  await addStoredSize(db, enrolment.id, growth);
  return { refusals, fresh };
}

async function gradingsSince(
  { db, student: enrolment }: Participating,
  since: number,
): Promise<Pick<Synced, "records" | "isGrading">> {
  const attempts = (await attemptsOf(db, enrolment.id, { since })).filter(isPracticeAttempt);
  return { records: asRecords(attempts), isGrading: attempts.some(({ grading }) => !grading) };
}

/** With what merging has made of the `sent` records, and without those that were stored as they came. */
async function recordsSince(
  { db, student: enrolment }: Participating,
  since: number,
  sent: StoredRecord[],
): Promise<StoredRecord[]> {
  const isEcho = (record: StoredRecord): boolean =>
    sent.some((each) => keyOf(each) === keyOf(record) && isSameVersion(each, record));
  return (await recordsOf(db, enrolment.id, since)).filter((record) => !isEcho(record));
}

/** Refuses if the seat has ended or moved since the gate, so that nothing is stored for the wrong student. */
async function noteSent(visit: Participating, revision: number): Promise<void> {
  const seat = await visit.db
    .updateTable("seat")
    .set({ sentRevision: revision })
    .where("userId", "=", visit.account.id)
    .where("enrolmentId", "=", visit.student.id)
    .executeTakeFirst();
  if (seat.numUpdatedRows === 0n) noSuch("sign-in");
}

/** Adds the server's verdict on what it has just stored, which may differ from the browser's by a ruling. */
async function withGradings(
  visit: Participating,
  synced: Synced,
  fresh: Row<"attempt">[],
): Promise<Synced> {
  if (fresh.length === 0) return synced;
  await Promise.race([tryToGrade(visit, fresh), sleep(GRADING_WAIT_MS, undefined, { ref: false })]);
  const changed = await attemptsOf(visit.db, visit.student.id, { since: synced.revision - 1 });
  const own = changed.filter((attempt) => fresh.some((each) => each.id === attempt.id));
  return {
    ...synced,
    records: [...synced.records, ...asRecords(own)],
    isGrading: synced.isGrading || own.some(({ grading }) => !grading),
  };
}

const fields = {
  owner: id,
  since: z.int32().min(0),
  records: z
    .array(z.unknown())
    .max(MAX_RECORDS_PER_SYNC, `Send at most ${MAX_RECORDS_PER_SYNC} records at once.`),
  /** The owners that the browser's records were written as. */
  authors: ownerIds.default([]),
};

const NO_CHANGES = { records: [], isGrading: false };

export const sync = routine(participant, fields, async (visit, input): Promise<Synced> => {
  // Waiting for the grader must not make an answer late.
  const receivedAt = Date.now();
  await refuseOtherOwner(visit, input.owner);
  const validated = await validateRecords(input.records, visit);
  const { sent, regraded } = await regradePractice(visit, validated);
  const records = recordsAmong(sent);
  const named = records.flatMap(({ by }) => idOrNone(by) || []);
  const authors = await authorsAmong(visit, [...input.authors, ...named]);
  // Each seat has its own count, since another device may have raised the student's meanwhile.
  const startsOver = input.since > Math.min(visit.sentRevision, visit.student.revision);
  const since = startsOver ? 0 : input.since;
  const known = { startsOver, classmates: authors.classmates };

  if (sent.length === 0 && since === visit.student.revision)
    return { ...known, ...NO_CHANGES, refusals: [], revision: since };

  const addsToCircle = visit.group.kind === "circle" && sent.length > 0;
  if (addsToCircle) await allowWriting(visit, await roundIn(visit), "draft");
  const handIns = await examineHandIns(
    visit,
    records.filter((record) => record.type === "hand-in"),
  );
  const { fresh, ...synced } = await visit.db.transaction().execute(async (db) => {
    const inside = { ...visit, db };
    const revision = await (sent.length > 0 ? nextRevision : lockedRevision)(db, visit.student.id);
    // Until the browser asks from the beginning it is told to, in case this answer is lost.
    await noteSent(inside, startsOver ? 0 : revision);
    // Read first, since the attempts that have just been sent have no grading yet.
    const hasMissed = since < (sent.length > 0 ? revision - 1 : revision);
    const gradings = hasMissed ? await gradingsSince(inside, since) : NO_CHANGES;
    const stored = await store(inside, revision, { sent, authors, handIns, receivedAt });
    if (addsToCircle) await keepWithinQuota(db, visit.settings, visit.group);
    return {
      ...known,
      ...stored,
      records: [...(await recordsSince(inside, since, records)), ...gradings.records, ...regraded],
      isGrading: gradings.isGrading,
      revision: startsOver ? 0 : revision,
    };
  });
  await noteWriting(visit, records);
  return withGradings(visit, synced, fresh);
});
