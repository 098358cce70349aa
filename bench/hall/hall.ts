import { setTimeout as sleep } from "node:timers/promises";
import { once } from "es-toolkit";
import { nthAnswer } from "./answers";
import { giveHistory } from "./history";
import { linkToLms } from "./lms";
import { runRound, type Figures, type Round, type Watcher } from "./round";
import { seatAll } from "./seats";
import { handingIn, practising } from "./submitters";
import {
  assign,
  reportPaths,
  withTestClass,
  WORKSHOP,
  type Student,
  type TestClass,
} from "./test-class";
import { processorMs } from "./usage";

/** In the order in which they run, each with its field in the JSON. */
export const ROUNDS = {
  new: "newClass",
  insight: "withInsight",
  graded: "graded",
  lms: "withLms",
  history: "withoutReports",
  reports: "withReports",
};
export type RoundName = keyof typeof ROUNDS;

type Options = {
  students: number;
  seconds: number;
  round?: RoundName[];
  postgres?: boolean;
  json?: boolean;
};

type Plan = Pick<Round, "submitter" | "watchers" | "gradebook"> & { title: string };

async function plansFor(
  campus: TestClass,
  students: Student[],
): Promise<Record<RoundName, () => Promise<Plan>>> {
  const { instructor, classId } = campus;
  const homework = await assign(campus, [WORKSHOP]);
  const submitter = practising(campus);
  const history = once(() => giveHistory(campus, students[0] as Student));

  const page = (withNames: boolean, assignmentId?: string): Watcher => ({
    ask: () => instructor.call("insight", { classId, assignmentId, withNames }),
    isLive: true,
  });
  /** No two are alike, so that none can share another's report. */
  const threePages = (assignmentId: string): Watcher[] => [
    page(true),
    page(false),
    page(true, assignmentId),
  ];
  const paths = Object.values(reportPaths(campus));
  let opened = 0;
  const otherReports = {
    ask: () => instructor.send(paths[opened++ % paths.length] ?? ""),
    isLive: false,
  };

  return {
    new: async () => ({
      title: "In a new class, with the projector view open",
      submitter,
      watchers: [page(false, homework)],
    }),
    insight: async () => ({
      title: "With three Insight pages open",
      submitter,
      watchers: threePages(homework),
    }),
    async graded() {
      const exam = await handingIn(campus, students, "Exam");
      return {
        title: "As a graded assignment, with three Insight pages open",
        submitter: exam,
        watchers: threePages(exam.assignmentId),
      };
    },
    async lms() {
      const exam = await handingIn(campus, students, "Exam in the LMS");
      return {
        title: "As a graded assignment whose marks go to an LMS, with three Insight pages open",
        submitter: exam,
        watchers: threePages(exam.assignmentId),
        gradebook: await linkToLms(campus, students, exam.assignmentId),
      };
    },
    history: async () => ({
      title: `With ${await history()} earlier attempts each, and no report open`,
      submitter,
      watchers: [],
    }),
    reports: async () => ({
      title: `With ${await history()} earlier attempts each and three Insight pages open, while the other reports are opened in turn`,
      submitter,
      watchers: [...threePages(homework), otherReports],
    }),
  };
}

/** A server that has just started is still loading its graders, which is no part of a round. */
async function untilIdle(campus: TestClass): Promise<void> {
  for (let busyMs = Infinity; busyMs > 50;) {
    const before = processorMs(campus).servers;
    await sleep(1000);
    busyMs = processorMs(campus).servers - before;
  }
}

export function benchHall({
  students: size,
  seconds,
  round,
  postgres,
  json,
}: Options): Promise<void> {
  const names = (Object.keys(ROUNDS) as RoundName[]).filter(
    (name) => !round || round.includes(name),
  );
  return withTestClass({ postgres }, async (campus) => {
    const students = await seatAll(campus, size);
    const plans = await plansFor(campus, students);
    // A server that has drawn a page has loaded more code, and uses more memory.
    await campus.instructor.send(`/teach/${campus.classId}/insight`);
    console.log(`\n${size} students submit the workshop within ${seconds} s, on ${campus.label}`);

    const results: Record<string, Figures> = {};
    for (const [place, name] of names.entries()) {
      const { title, ...plan } = await plans[name]();
      const answers = students.map((_student, index) => nthAnswer(place * size + index));
      await untilIdle(campus);
      console.log(`  ${title}`);
      results[ROUNDS[name]] = await runRound(campus, { ...plan, students, answers, seconds });
      await plan.gradebook?.unlink();
    }

    const [first] = Object.values(results);
    if (json) console.log(JSON.stringify({ students: size, seconds, ...first, ...results }));
  });
}
