import { assignmentIn, isOpen, type Assignment } from "../assignments/assignment";
import type { InClass, Studying } from "../authority";
import type { Db } from "../db/tables";
import { idOrNone } from "../fields";
import { newId } from "../ids";
import { noSuch, refuse } from "../refusal";
import { spend } from "../throttle";
import { keepWithinQuota } from "./circles/quota";
import type { ReviewTerms } from "./terms";

/** One group reviewing each other. A circle's has no terms: no quota, no marks and no stock schemas. */
export type Round = { id: string; terms?: ReviewTerms; assignment?: Assignment };

/** A circle has one round, which needs no id. */
export async function roundIn(visit: InClass, roundId?: string): Promise<Round> {
  const found = await visit.db
    .selectFrom("round")
    .select(["id", "assignmentId"])
    .where("classId", "=", visit.class.id)
    .$if(roundId !== undefined, (query) => query.where("id", "=", idOrNone(roundId)))
    .executeTakeFirst();
  const { id, assignmentId } = found ?? noSuch("review round");
  if (!assignmentId) return { id };
  const assignment = await assignmentIn(visit, assignmentId);
  if ("student" in visit && !isOpen(assignment, Date.now())) noSuch("review round");
  return { id, terms: assignment.round?.terms, assignment };
}

export function pathOfRound(classId: string, { id, terms }: Round): string {
  return terms ? `/class/${classId}/review/${id}` : `/circle/${classId}`;
}

/** A transaction during which nobody else hands out, takes or finishes a review in the round. */
export function changingRound<Value>(
  db: Db,
  { id }: Pick<Round, "id">,
  change: (db: Db) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (trx) => {
    await trx
      .updateTable("round")
      .set((column) => ({ terms: column.ref("terms") }))
      .where("id", "=", id)
      .execute();
    return change(trx);
  });
}

const PACES = {
  post: { most: 200, what: "posts from you" },
  draft: { most: 1000, what: "saves from you" },
};

export const isClosed = ({ class: { kind, isJoinable } }: InClass): boolean =>
  kind === "circle" && !isJoinable;

/** Comes before anything that a member writes, and before the work of checking it. */
export async function allowWriting(
  visit: Studying,
  pace: keyof typeof PACES = "post",
): Promise<void> {
  if (isClosed(visit)) refuse("This circle is closed, and can only be read.", 403);
  await spend(visit.db, { ...PACES[pace], bucket: `${pace} ${visit.student.id}`, minutes: 10 });
}

/** The transaction for all that a member stores. In a circle it is undone if it goes past the quota. */
export function writingIn<Value>(
  visit: Studying,
  round: Round,
  write: (db: Db) => Promise<Value>,
): Promise<Value> {
  return changingRound(visit.db, round, async (db) => {
    const value = await write(db);
    if (visit.class.kind === "circle") await keepWithinQuota(db, visit.settings, visit.class.id);
    return value;
  });
}

/** Makes, changes or removes an assignment's round, short of breaking a promise to those who have shared. */
export async function setRound(
  db: Db,
  { id: assignmentId, classId, round }: Pick<Assignment, "id" | "classId" | "round">,
  terms: ReviewTerms | undefined,
): Promise<void> {
  if (!round) {
    if (terms)
      await db
        .insertInto("round")
        .values({ id: newId(), classId, assignmentId, terms: JSON.stringify(terms) })
        .execute();
    return;
  }
  const shared = await db
    .selectFrom("version")
    .innerJoin("enrolment", "enrolment.id", "version.authorId")
    .select("version.id")
    .where("roundId", "=", round.id)
    .where("previewOf", "is", null)
    .limit(1)
    .executeTakeFirst();
  if (shared && terms?.exercise !== round.terms.exercise)
    refuse(
      "Students have shared work for review, which this would delete. Give the automatic grade all the weight instead.",
    );
  if (shared && round.terms.isAnonymous && !terms?.isAnonymous)
    refuse("Students have shared work on the promise that it is anonymous.");
  if (terms)
    await db
      .updateTable("round")
      .set({ terms: JSON.stringify(terms) })
      .where("id", "=", round.id)
      .execute();
  else await db.deleteFrom("round").where("id", "=", round.id).execute();
}
