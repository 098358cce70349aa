import { Command } from "commander";
import { closest } from "fastest-levenshtein";
import { MAX_ANSWER_BYTES, TOO_LARGE } from "../checker/read/limits";
import { isAnswerTo, type Answer, type Kind } from "../exercises/answers";
import type { Check, Graded, ShownCall } from "../exercises/result";
import type { Exercise } from "../exercises/spec";
import { GradingThread, TooSlow } from "../grading/in-node";
import { builtExercises } from "./exercises";
import { EXIT, InputError, located, printable, readInput } from "./input";
import { WORKER_FILE } from "./paths";

type Report =
  | ({ file: string } & Pick<Graded, "passed" | "score" | "checks" | "advice">)
  | { file: string; error: string };

const SHAPES: Partial<Record<Kind, string>> = {
  match: "an object that gives each item's id the id of its target",
  order: "a list of the steps' ids",
  choice: "an object that gives each question's id the id of an option",
  fill: "an object that gives each blank's id its text, as a string",
  spot: "a list of the marked places' ids",
  review: "an object with the strings request, consequence, parameter and wording",
};

async function answerIn(text: string, { kind }: Exercise, thread: GradingThread): Promise<Answer> {
  if (!SHAPES[kind]) return text;
  const { fault, reading } = await thread.run("preview", text, false);
  if (fault) throw located(fault);
  const value = reading?.value;
  if (isAnswerTo(kind, value)) return value;
  throw new InputError(`The answer to a ${kind} exercise is ${SHAPES[kind]}.`);
}

async function gradeFile(file: string, exercise: Exercise, thread: GradingThread): Promise<Report> {
  try {
    const text = await readInput(file, MAX_ANSWER_BYTES, TOO_LARGE);
    const result = await thread.run("grade", exercise, await answerIn(text, exercise, thread));
    if (result.outcome === "unreadable") throw located(result.fault);
    const checks = result.checks.map(({ id, status, message, calls }) => ({
      id,
      status,
      message,
      calls,
    }));
    return { file, passed: result.passed, score: result.score, checks, advice: result.advice };
  } catch (error) {
    if (error instanceof InputError || error instanceof TooSlow)
      return { file, error: error.message };
    throw error;
  }
}

const callLines = (call: ShownCall): string[] => [JSON.stringify(call.arguments), `  ${call.note}`];

function checkLines({ id, status, message, calls = [] }: Check): string[] {
  const details =
    status === "pass"
      ? []
      : [...message.split("\n"), ...calls.filter((call) => !call.isRight).flatMap(callLines)];
  return [`  ${status.padEnd(6)} ${id}`, ...details.map((line) => `         ${line}`)];
}

function describe(report: Report): string {
  if ("error" in report) return `${report.file}: ${report.error}`;
  const verdict = `${report.file}: ${report.passed ? "passed" : "not passed"}, ${Math.round(report.score * 100)}%`;
  const advice = (report.advice ?? []).flatMap(callLines).map((line) => `         ${line}`);
  const adviceHeading = advice.length > 0 ? ["  advice your schema also accepts"] : [];
  return [verdict, ...report.checks.flatMap(checkLines), ...adviceHeading, ...advice].join("\n");
}

function exitStatusOf(report: Report): number {
  if ("error" in report) return EXIT.unusable;
  return report.passed ? EXIT.fine : EXIT.failed;
}

export const gradeCommand: Command = new Command("grade")
  .description("grade answers to an exercise")
  .argument("<exercise-id>", "such as calendar-event")
  .argument("<file...>", "an answer, or - for standard input")
  .option("--json", "print one JSON object a line")
  .action(async (id: string, files: string[], { json }: { json?: boolean }) => {
    const exercises = builtExercises();
    const exercise = exercises.find((each) => each.id === id);
    if (!exercise) {
      const nearest = closest(
        id,
        exercises.map((each) => each.id),
      );
      return gradeCommand.error(
        printable(
          `error: no exercise has the id '${id}'. The nearest is '${nearest}'; "toolwright exercises" lists them all.`,
        ),
      );
    }
    const thread = new GradingThread(WORKER_FILE);
    let status = EXIT.fine;
    try {
      for (const file of files) {
        const report = await gradeFile(file, exercise, thread);
        if (json) console.log(JSON.stringify(report));
        else console["error" in report ? "error" : "log"](printable(describe(report)));
        status = Math.max(status, exitStatusOf(report));
      }
    } finally {
      await thread.close();
    }
    process.exitCode = status;
  });
