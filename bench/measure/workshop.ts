import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Json } from "@/lib/checker/json";
import type { Check, Result } from "@/lib/exercises/result";
import { gradeWorkshop } from "@/lib/exercises/workshop/grade";
import type { WorkshopExercise } from "@/lib/exercises/workshop/spec";
import { RUBRICS, type RubricName } from "@/lib/exercises/workshop/rubrics";

const row = z.object({
  id: z.string(),
  kind: z.enum(["good", "flawed", "gamed"]),
  fails: z.array(z.string()),
  rubric: z.enum(Object.keys(RUBRICS) as RubricName[]).default("calendar-event"),
  why: z.string().default(""),
  text: z.string(),
  parsed: z.json().optional(),
});

type Trial = z.output<typeof row> & { result: Result };

export type Tally = { label: string; hits: Trial[]; misses: Trial[] };

const checksOf = ({ result }: Trial): Check[] => (result.outcome === "graded" ? result.checks : []);
const passes = ({ result }: Trial): boolean => result.outcome === "graded" && result.passed;
const failedLines = (trial: Trial): string[] =>
  checksOf(trial)
    .filter(({ status }) => status === "fail")
    .map(({ id }) => id);
const failsAsLabelled = (trial: Trial): boolean =>
  trial.fails.every((id) => failedLines(trial).includes(id));

function isReadRight({ result, parsed }: Trial): boolean {
  if (result.outcome !== "graded") return false;
  const alone = (value: Json | undefined): Json | undefined =>
    Array.isArray(value) && value.length === 1 ? value[0] : value;
  return parsed === undefined || isDeepStrictEqual(alone(result.reading?.value), alone(parsed));
}

function tally(label: string, trials: Trial[], isHit: (trial: Trial) => boolean): Tally {
  return { label, hits: trials.filter(isHit), misses: trials.filter((trial) => !isHit(trial)) };
}

/** Grades a bank of labelled answers to a workshop. */
export async function measureWorkshop(file: string): Promise<Tally[]> {
  const trials: Trial[] = [];
  for (const line of readFileSync(file, "utf8")
    .split("\n")
    .filter((each) => each.trim())) {
    const answer = row.parse(JSON.parse(line));
    trials.push({
      ...answer,
      result: await gradeWorkshop({ rubric: answer.rubric } as WorkshopExercise, answer.text),
    });
  }
  const ofKind = (kind: Trial["kind"]): Trial[] => trials.filter((trial) => trial.kind === kind);
  const hasParsed = trials.some(({ parsed }) => parsed !== undefined);
  return [
    tally(hasParsed ? "read as their parsed value" : "read", trials, isReadRight),
    tally("good answers pass", ofKind("good"), passes),
    tally("good answers have no unsure line", ofKind("good"), (trial) =>
      checksOf(trial).every(({ status }) => status !== "unsure"),
    ),
    tally("flawed answers fail on the labelled line", ofKind("flawed"), failsAsLabelled),
    tally("flawed answers fail on no other line", ofKind("flawed"), (trial) =>
      failedLines(trial).every((id) => trial.fails.includes(id)),
    ),
    tally("gamed answers fail", ofKind("gamed"), (trial) => !passes(trial)),
    tally("gamed answers fail on every labelled line", ofKind("gamed"), failsAsLabelled),
  ];
}

export function describeMiss(trial: Trial): string {
  const { id, fails, why, result } = trial;
  const surprises = checksOf(trial).filter((check) =>
    fails.includes(check.id) ? check.status !== "fail" : check.status !== "pass",
  );
  const lines = surprises.map((check) => `${check.id} ${check.status}: ${check.message}`);
  if (result.outcome === "unreadable")
    lines.push(`line ${result.fault.line}: ${result.fault.message}`);
  return [`${id} [${fails.join(" ")}] ${why}`, ...lines].join("\n      ");
}
