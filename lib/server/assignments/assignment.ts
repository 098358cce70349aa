import { omit, sumBy } from "es-toolkit";
import { hash } from "../../exercises/hash";
import type { InClass } from "../authority";
import type { Db, Row } from "../db/tables";
import { exercisesAmong, pointsOf, type GradedTerms } from "../graded/terms";
import { noSuch } from "../refusal";
import type { ReviewTerms } from "../review/terms";
import { daysAfter, daysBetween } from "./times";

export type Item = { exercise: string; points: number };
export type Assignment = Omit<Row<"assignment">, "items" | "graded" | "secret"> & {
  /** What students practise, and may have the keys of. A graded assignment has none. */
  items: Item[];
  graded?: GradedTerms;
  points: number;
  round?: { id: string; terms: ReviewTerms };
};

/** To hundredths. Floating point is first cleared of its noise, which would round 1.005 down. */
export const roundPoints = (points: number): number =>
  Math.round(Number((points * 100).toPrecision(12))) / 100;

/** In the order that they are due, with undated ones last. */
export async function assignmentsOf(db: Db, classId: string): Promise<Assignment[]> {
  const rows = await db
    .selectFrom("assignment")
    .leftJoin("round", "round.assignmentId", "assignment.id")
    .selectAll("assignment")
    .select(["round.id as roundId", "terms"])
    .where("assignment.classId", "=", classId)
    .orderBy("dueAt", (order) => order.nullsLast())
    .orderBy("createdAt")
    .orderBy("title")
    .execute();
  return rows.map(({ roundId, terms, ...row }) => {
    const round =
      roundId && terms ? { id: roundId, terms: JSON.parse(terms) as ReviewTerms } : undefined;
    const items = JSON.parse(row.items) as Item[];
    const graded = row.graded ? (JSON.parse(row.graded) as GradedTerms) : undefined;
    const points = graded ? pointsOf(graded) : sumBy(items, (item) => item.points);
    return { ...omit(row, ["secret"]), round, items, graded, points: roundPoints(points) };
  });
}

export async function assignmentIn(visit: InClass, id: string): Promise<Assignment> {
  const assignments = await assignmentsOf(visit.db, visit.group.id);
  return assignments.find((each) => each.id === id) ?? noSuch("assignment");
}

/** The id that an assignment shares with all its copies. A class has at most one of them. */
export const originOf = ({ id, originId }: Pick<Assignment, "id" | "originId">): string =>
  originId ?? id;

/** Every exercise that it uses, whether it is practice or graded, apart from variants. */
export const exercisesOf = ({ items, graded }: Assignment): string[] =>
  graded ? exercisesAmong(graded.questions) : items.map(({ exercise }) => exercise);

export const fingerprintOf = (assignment: Assignment): string =>
  String(hash(JSON.stringify(assignment)));

export const isOpen = ({ opensAt, graded }: Assignment, now: number): boolean =>
  opensAt === null ? !graded?.needsOpeningTime : opensAt <= now;

/** The last instant that is on time. Work due at 23:59 may arrive until that minute ends. */
export function deadlineOf({ dueAt }: Assignment, extraDays: number, zone: string): number | null {
  return dueAt === null ? null : daysAfter(dueAt, extraDays, zone) + 59_999;
}

/** The share of its score that an attempt keeps. */
export function creditFor(
  { lateRule, percentPerDay }: Assignment,
  deadline: number | null,
  at: number,
  zone: string,
): number {
  if (deadline === null || at <= deadline || lateRule === "accept") return 1;
  if (lateRule === "refuse") return 0;
  return Math.max(0, 1 - (daysBetween(deadline, at, zone) * percentPerDay) / 100);
}

export function lateRuleInWords({ lateRule, percentPerDay }: Assignment): string {
  return {
    accept: "Late work counts in full.",
    deduct: `Late work loses ${percentPerDay}% for each day or part of a day.`,
    refuse: "Late work does not count.",
  }[lateRule];
}
