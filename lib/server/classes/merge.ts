import { groupBy, pickBy, uniqBy } from "es-toolkit";
import type { Db } from "../db/tables";
import { mergeGradedWork } from "../graded/merge";
import { newId } from "../ids";
import { refuse } from "../refusal";
import { mergeReviewWork } from "../review/merge";
import { mergeSections } from "../sections/from-roster";
import { nextRevision } from "../work/revision";
import { identityOf, lmsIdOf, type Student } from "./enrolments";
import { moveRecords } from "../work/records";

const MOVED_WHOLE = [
  "attempt",
  "override",
  "comment",
  "owner",
  "personalLink",
  "seat",
  "ltiMark",
  "ltiStudent",
] as const;

/** The newest override holds, so one that stands is said again after the other's withdrawn ones. */
async function keepStandingOverrides(db: Db, kept: Student, absorbed: Student): Promise<void> {
  const history = await db
    .selectFrom("override")
    .selectAll()
    .where("enrolmentId", "in", [kept.id, absorbed.id])
    .orderBy("at", "desc")
    .execute();
  for (const overrides of Object.values(groupBy(history, ({ assignmentId }) => assignmentId))) {
    const latest = uniqBy(overrides, ({ enrolmentId }) => enrolmentId);
    const [standing, rival] = latest.filter(({ kind }) => kind !== "withdrawn");
    if (standing && rival && standing.points !== rival.points)
      refuse(
        `${kept.name} and ${absorbed.name} have different overrides on one assignment. Remove one first.`,
      );
    if (standing && standing !== latest[0])
      await db
        .insertInto("override")
        .values({ ...standing, id: newId(), at: Date.now() + 1 })
        .execute();
  }
}

/**
 * An imported file brings the same attempt twice. The first to arrive is the one that was on time.
 * The later one stays too if a mark could rest on it.
 */
async function settleCopies(db: Db, kept: Student, absorbed: Student): Promise<void> {
  const attempts = await db
    .selectFrom("attempt")
    .select(["id", "clientId", "score", "claim"])
    .select(({ selectFrom }) =>
      selectFrom("ruling").select("checkId").whereRef("attemptId", "=", "id").limit(1).as("ruled"),
    )
    .where("enrolmentId", "in", [kept.id, absorbed.id])
    .orderBy("receivedAt")
    .execute();
  for (const [first, later] of Object.values(groupBy(attempts, (each) => `id ${each.clientId}`))) {
    if (!first || !later) continue;
    await db
      .updateTable("attemptComment")
      .set({ attemptId: first.id })
      .where("attemptId", "=", later.id)
      .execute();
    const mayCount = later.ruled ?? later.claim ?? (later.score ?? 0) > (first.score ?? -1);
    await (mayCount
      ? db.updateTable("attempt").set({ clientId: newId() }).where("id", "=", later.id).execute()
      : db.deleteFrom("attempt").where("id", "=", later.id).execute());
  }
}

type RosterEntry = Pick<Student, "name" | "identity" | "rosterSections">;

/** Two rows can be one person only if one came from an LMS and the other from a file. */
async function rosterEntryOf(db: Db, kept: Student, absorbed: Student): Promise<RosterEntry> {
  if (!kept.identity || !absorbed.identity) return absorbed.identity ? absorbed : kept;
  const [keptId, absorbedId] = [await lmsIdOf(db, kept.id), await lmsIdOf(db, absorbed.id)];
  if (keptId && absorbedId)
    refuse(`${kept.name} and ${absorbed.name} are different people in the LMS.`);
  if (!keptId && !absorbedId)
    refuse(`${kept.name} and ${absorbed.name} are different rows of the roster. Unlink one first.`);
  const [fromLms, imported] = keptId ? [kept, absorbed] : [absorbed, kept];
  const cells = { ...identityOf(fromLms), ...pickBy(identityOf(imported), Boolean) };
  return { ...imported, identity: JSON.stringify(cells) };
}

/**
 * Makes two enrolments one, inside the caller's transaction. Work, links and sign-ins of both go
 * on, and the one that is on the roster gives the name.
 */
export async function merge(db: Db, kept: Student, absorbed: Student): Promise<void> {
  if (kept.id === absorbed.id) refuse("Choose two different students.");
  if (kept.removedAt ?? absorbed.removedAt) refuse("Restore the removed student first.");
  const { name, identity, rosterSections } = await rosterEntryOf(db, kept, absorbed);

  await keepStandingOverrides(db, kept, absorbed);

  // Past both counters, so that the browsers of both fetch everything.
  const revision = await nextRevision(db, kept.id, await nextRevision(db, absorbed.id));
  await mergeReviewWork(db, kept.id, absorbed.id);
  await mergeSections(db, kept.id, absorbed.id);
  await mergeGradedWork(db, kept.id, absorbed.id);
  await moveRecords(db, absorbed.id, kept.id);
  await settleCopies(db, kept, absorbed);
  for (const table of MOVED_WHOLE)
    await db
      .updateTable(table)
      .set({ enrolmentId: kept.id })
      .where("enrolmentId", "=", absorbed.id)
      .execute();
  for (const table of ["attempt", "record"] as const)
    await db.updateTable(table).set({ revision }).where("enrolmentId", "=", kept.id).execute();

  const extensions = await db
    .selectFrom("extension")
    .selectAll()
    .where("enrolmentId", "in", [kept.id, absorbed.id])
    .orderBy("days")
    .execute();
  for (const { assignmentId, days } of extensions) {
    await db
      .insertInto("extension")
      .values({ assignmentId, enrolmentId: kept.id, days })
      .onConflict((conflict) =>
        conflict.columns(["assignmentId", "enrolmentId"]).doUpdateSet({ days }),
      )
      .execute();
  }

  await db
    .updateTable("enrolment")
    .set({
      name,
      identity,
      rosterSections,
      joinedAt: kept.joinedAt ?? absorbed.joinedAt,
      storedSize: kept.storedSize + absorbed.storedSize,
      modelCalls: kept.modelCalls + absorbed.modelCalls,
    })
    .where("id", "=", kept.id)
    .execute();
  await db.deleteFrom("enrolment").where("id", "=", absorbed.id).execute();
}
