import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sumBy } from "es-toolkit";
import { newId } from "@/lib/server/ids";
import { percentile } from "../speed/percentile";
import {
  ANSWERS,
  assign,
  joinAll,
  withTestClass,
  reportPaths,
  submission,
  sync,
  WORKSHOP,
  type TestClass,
  type Student,
} from "./test-class";
import { giveHistory } from "./history";

const WINDOW_MS = 30_000;
const POLL_MS = 4000;
/** An answer can come before its grading is stored. */
const SETTLING_MS = 3000;

type Options = { students: number; postgres?: boolean; json?: boolean };

/** The peak since the process began, as Linux reports it. */
function peakMegabytes(pid: number): number {
  if (process.platform !== "linux") return NaN;
  const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return Math.round((Number(kilobytes) * 1024) / 1e6);
}

const MS_PER_TICK = 10;

/** The processor time that the servers have used so far, in all their threads, as Linux reports it. */
function processorMs({ servers }: TestClass): number {
  if (process.platform !== "linux") return NaN;
  return sumBy(servers, ({ pid }) => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
    const [userTicks, systemTicks] = fields.slice(11, 13).map(Number) as [number, number];
    return (userTicks + systemTicks) * MS_PER_TICK;
  });
}

async function gradedOnce({ db }: TestClass, attemptId: string): Promise<number> {
  const attempts = await db
    .selectFrom("attempt")
    .select(["enrolmentId", "gradingId"])
    .where("clientId", "=", attemptId)
    .execute();
  if (attempts.length > new Set(attempts.map((each) => each.enrolmentId)).size)
    throw new Error("An attempt was stored twice.");
  return attempts.filter(({ gradingId }) => gradingId).length;
}

/** Something that an instructor keeps asking for. */
type Watcher = () => Promise<unknown>;

/** Like an open page, it asks at each interval unless it is still waiting. Gives how long each answer took. */
async function watch(ask: Watcher, until: number): Promise<number[]> {
  const times = [];
  while (performance.now() < until) {
    const start = performance.now();
    await ask();
    const took = performance.now() - start;
    times.push(took);
    await sleep(POLL_MS - (took % POLL_MS));
  }
  return times;
}

type Figures = { lost: number; refused: number; p95Ms: number };

async function allSubmit(
  campus: TestClass,
  students: Student[],
  watchers: Watcher[],
): Promise<Figures> {
  const attemptId = newId();
  let refused = 0;
  const usedBefore = processorMs(campus);
  const start = performance.now();
  const submissions = students.map(async (student, index) => {
    // Timed from when it was due, so that a server which falls behind cannot slow the load.
    const due = start + (index * WINDOW_MS) / students.length;
    await sleep(due - performance.now());
    const records = submission(attemptId, ANSWERS[index % ANSWERS.length]);
    await sync(campus, student, records).catch((error: Error) => {
      refused += 1;
      console.error(error.message);
    });
    return performance.now() - due;
  });
  const [times, watched] = await Promise.all([
    Promise.all(submissions),
    Promise.all(watchers.map((ask) => watch(ask, start + WINDOW_MS))),
  ]);
  await sleep(SETTLING_MS);

  const lost = Math.max(0, students.length - refused - (await gradedOnce(campus, attemptId)));
  const [medianMs, p95Ms = NaN, slowestMs] = [0.5, 0.95, 1].map((share) =>
    Math.round(percentile(times, share)),
  );
  console.log(`    ${refused} refused, ${lost} lost or ungraded`);
  console.log(
    `    Answered in ms: median ${medianMs}, 95th percentile ${p95Ms} (budget 500), slowest ${slowestMs}`,
  );
  const usedEach = (processorMs(campus) - usedBefore) / students.length;
  console.log(
    `    Processor time for each, with any reports: ${usedEach.toFixed(1)} ms (budget 36)`,
  );
  const reports = watched.flat();
  if (reports.length > 0)
    console.log(
      `    ${reports.length} reports, the slowest in ${Math.round(Math.max(...reports))} ms`,
    );
  return { lost, refused, p95Ms };
}

function peakOf({ servers }: TestClass): number {
  const peaks = servers.map(({ pid }) => peakMegabytes(pid));
  console.log(`    Peak memory of a server: ${peaks.join(" and ")} MB (budget 500)`);
  return Math.max(...peaks);
}

/** No two of the Insight pages are alike, so that none can share another's report. */
function everyReport(campus: TestClass, assignmentId: string): Watcher[] {
  const { instructor, classId } = campus;
  const paths = Object.values(reportPaths(campus));
  let opened = 0;
  return [
    () => instructor.call("insight", { classId, withNames: true }),
    () => instructor.call("insight", { classId, withNames: false }),
    () => instructor.call("insight", { classId, assignmentId, withNames: true }),
    () => instructor.send(paths[opened++ % paths.length] ?? ""),
  ];
}

export function benchHall({ students: size, postgres, json }: Options): Promise<void> {
  return withTestClass({ postgres }, async (campus) => {
    const { instructor, classId } = campus;
    const assignmentId = await assign(campus, [WORKSHOP]);
    const students = await joinAll(campus, size);
    console.log(`\n${size} students submit the workshop within 30 s, on ${campus.label}`);

    console.log("  In a new class, with the projector view open");
    const first = await allSubmit(campus, students, [
      () => instructor.call("insight", { classId, assignmentId, withNames: false }),
    ]);
    const rssMb = peakOf(campus);

    const attempts = await giveHistory(campus, students[0] as Student);
    console.log(`  With ${attempts} earlier attempts each, and no report open`);
    const withoutReports = await allSubmit(campus, students, []);
    peakOf(campus);
    console.log(
      "  The same with three Insight pages open, while the other reports are opened in turn",
    );
    const withReports = await allSubmit(campus, students, everyReport(campus, assignmentId));
    peakOf(campus);

    if (json)
      console.log(JSON.stringify({ students: size, ...first, rssMb, withoutReports, withReports }));
  });
}
