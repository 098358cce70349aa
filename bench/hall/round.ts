/** Everybody submits once, while an instructor watches. */
import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "@/lib/server/ids";
import { percentile } from "../speed/percentile";
import type { Gradebook } from "./lms";
import type { Submitter } from "./submitters";
import type { Student, TestClass } from "./test-class";
import { peakMegabytes, processorMs, type ProcessorMs } from "./usage";

const POLL_MS = 4000;
const GRADING_PATIENCE_MS = 90_000;
const MARKS_PATIENCE_MS = 300_000;

/** Something that an instructor keeps asking for. */
export type Watcher = { ask: () => Promise<unknown>; isLive: boolean };

export type Round = {
  students: Student[];
  /** One for each student. */
  answers: string[];
  seconds: number;
  submitter: Submitter;
  watchers: Watcher[];
  /** Where the marks should arrive, if the class is linked to an LMS. */
  gradebook?: Gradebook;
};

type MarkFigures = {
  marksMissing: number;
  /** The longest time from when an answer was due until its mark was sent to the LMS. */
  allSentMs: number;
};

export type Figures = Partial<MarkFigures> & {
  lost: number;
  refused: number;
  p95Ms: number;
  /** How many were acknowledged before they were graded. */
  gradedLater: number;
  /** The longest time from when an answer was due until its grading was stored. */
  allGradedMs: number;
  /** The greatest age of what an Insight page showed. */
  staleMs: number;
  processorMs: number;
  rssMb: number;
};

type Watched = { slowestMs: number; staleMs: number };

/** Like an open page, it asks at each interval unless it is still waiting. */
async function watch({ ask, isLive }: Watcher, until: number): Promise<Watched> {
  let [slowestMs, staleMs] = [0, 0];
  // What a page shows is no older than the request for it.
  let shownSince = Date.now();
  while (Date.now() < until) {
    const start = Date.now();
    // An overloaded server may refuse a report, and the page then keeps what it showed.
    const isAnswered = await ask().then(
      () => true,
      () => false,
    );
    const took = Date.now() - start;
    slowestMs = Math.max(slowestMs, took);
    if (isLive) staleMs = Math.max(staleMs, Date.now() - shownSince);
    if (isAnswered) shownSince = start;
    await sleep(Math.min(POLL_MS - (took % POLL_MS), Math.max(0, until - Date.now())));
  }
  return { slowestMs, staleMs };
}

type Stored = { enrolmentId: string; gradedAt: number | null };

/** Waits for gradings that come after their answer. */
async function storedAttempts({ db }: TestClass, attemptId: string): Promise<Stored[]> {
  const until = Date.now() + GRADING_PATIENCE_MS;
  for (;;) {
    const attempts = await db
      .selectFrom("attempt")
      .leftJoin("grading", "grading.id", "attempt.gradingId")
      .select(["enrolmentId", "grading.at as gradedAt"])
      .where("enrolmentId", "in", db.selectFrom("enrolment").select("id"))
      .where("clientId", "=", attemptId)
      .execute();
    if (attempts.length > new Set(attempts.map((each) => each.enrolmentId)).size)
      throw new Error("An attempt was stored twice.");
    if (attempts.every(({ gradedAt }) => gradedAt) || Date.now() > until) return attempts;
    await sleep(1000);
  }
}

/** A graded assignment keeps an answer that cannot be read, but makes no attempt of it. */
async function uncountedIn({ db }: TestClass, attemptId: string): Promise<string[]> {
  const records = await db
    .selectFrom("record")
    .select("enrolmentId")
    .where("type", "=", "hand-in")
    .where("id", "=", attemptId)
    .where("body", "like", '%"notCounted":"It could not be read.%')
    .execute();
  return records.map(({ enrolmentId }) => enrolmentId);
}

type Sent = { owner: string; due: number; ms: number; outcome: "graded" | "stored" | "refused" };

async function sendAll(
  { students, answers, seconds, submitter }: Round,
  attemptId: string,
  isOver: () => boolean,
): Promise<Sent[]> {
  const complain = (error: Error): void => void (isOver() || console.error(error.message));

  async function send(student: Student, answer: string, due: number): Promise<Sent> {
    const wasGraded = await submitter.send(student, attemptId, answer).catch(complain);
    // Timed from when it was due, so that a server which falls behind cannot slow the load.
    const sent = { owner: student.owner, due, ms: Date.now() - due };
    if (wasGraded === undefined) return { ...sent, outcome: "refused" };
    submitter.followUp(student, wasGraded, isOver).catch(complain);
    return { ...sent, outcome: wasGraded ? "graded" : "stored" };
  }

  const start = Date.now();
  const sending = [];
  for (const [index, student] of students.entries()) {
    const due = start + Math.round((index * seconds * 1000) / students.length);
    if (due > Date.now()) await sleep(due - Date.now());
    sending.push(send(student, answers[index] as string, due));
  }
  return Promise.all(sending);
}

/** Waits until the LMS has a mark for each answer that made an attempt. */
async function marksIn(
  { sentAt }: Gradebook,
  sent: Sent[],
  attempts: Stored[],
): Promise<MarkFigures> {
  const missing = (): number => attempts.filter(({ enrolmentId }) => !sentAt(enrolmentId)).length;
  const until = Date.now() + MARKS_PATIENCE_MS;
  while (missing() > 0 && Date.now() < until) await sleep(1000);
  const allSentMs = Math.max(0, ...sent.map(({ owner, due }) => (sentAt(owner) ?? due) - due));
  return { marksMissing: missing(), allSentMs };
}

function printTimes(times: number[]): number {
  const [medianMs, p95Ms = NaN, slowestMs] = [0.5, 0.95, 1].map((share) =>
    Math.round(percentile(times, share)),
  );
  console.log(
    `    Answered in ms: median ${medianMs}, 95th percentile ${p95Ms} (budget 500), slowest ${slowestMs}`,
  );
  return p95Ms;
}

function printUse(before: ProcessorMs, after: ProcessorMs, size: number): number {
  const each = (part: keyof ProcessorMs): string =>
    ((after[part] - before[part]) / size).toFixed(1);
  console.log(
    `    Processor time for each, with any reports: ${each("servers")} ms (budget 36), of which ${each("mainThreads")} in the main thread. The load took ${each("load")} more`,
  );
  return Number(each("servers"));
}

function printWatched(watched: Watched[]): number {
  const most = (key: keyof Watched): number => Math.max(0, ...watched.map((each) => each[key]));
  if (watched.length > 0)
    console.log(
      `    The slowest report took ${most("slowestMs")} ms, and Insight was at most ${most("staleMs")} ms old`,
    );
  return most("staleMs");
}

export async function runRound(campus: TestClass, round: Round): Promise<Figures> {
  const attemptId = newId();
  const usedBefore = processorMs(campus);
  const until = Date.now() + round.seconds * 1000;
  let isOver = false;
  const [sent, watched] = await Promise.all([
    sendAll(round, attemptId, () => isOver),
    Promise.all(round.watchers.map((watcher) => watch(watcher, until))),
  ]);
  const attempts = await storedAttempts(campus, attemptId);
  const marks = round.gradebook && (await marksIn(round.gradebook, sent, attempts));
  isOver = true;
  const usedAfter = processorMs(campus);

  const gradedAt = new Map(attempts.map((each) => [each.enrolmentId, each.gradedAt]));
  const uncounted = new Set(await uncountedIn(campus, attemptId));
  const acknowledged = sent.filter(({ outcome }) => outcome !== "refused");
  const refused = sent.length - acknowledged.length;
  const lost = acknowledged.filter(
    ({ owner }) => !gradedAt.get(owner) && !uncounted.has(owner),
  ).length;
  console.log(`    ${refused} refused, ${lost} lost or ungraded`);
  const p95Ms = printTimes(sent.map(({ ms }) => ms));

  const gradedLater = sent.filter(({ outcome }) => outcome === "stored").length;
  const allGradedMs = Math.max(
    0,
    ...sent.map(({ owner, due }) => (gradedAt.get(owner) ?? due) - due),
  );
  console.log(
    `    ${gradedLater} were answered before they were graded, and all were graded within ${allGradedMs} ms`,
  );
  if (marks)
    console.log(
      `    ${marks.marksMissing} marks did not reach the LMS, and the others were sent within ${marks.allSentMs} ms`,
    );
  const used = printUse(usedBefore, usedAfter, sent.length);
  const staleMs = printWatched(watched);
  const peaks = peakMegabytes(campus);
  console.log(`    Peak memory of a server: ${peaks.join(" and ")} MB (budget 500)`);
  const rssMb = Math.max(...peaks);
  return {
    lost,
    refused,
    p95Ms,
    gradedLater,
    allGradedMs,
    staleMs,
    processorMs: used,
    rssMb,
    ...marks,
  };
}
