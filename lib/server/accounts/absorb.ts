import { grantRole, raiseAccount, revokeRole, sectionIdsOf } from "../classes/roles";
import type { Db, Row } from "../db/tables";
import { refuse } from "../refusal";

const MOVED_WHOLE = ["comment", "attemptComment", "ltiAccount", "ltiLaunch"] as const;

async function movePosts(db: Db, keptId: string, absorbedId: string): Promise<void> {
  const posts = await db
    .selectFrom("teacher")
    .selectAll()
    .where("userId", "in", [keptId, absorbedId])
    .execute();
  for (const { classId } of posts.filter(({ userId }) => userId === absorbedId)) {
    const both = posts.filter((post) => post.classId === classId);
    const [kept, absorbed] = [
      { classId, userId: keptId },
      { classId, userId: absorbedId },
    ];
    const role = both.some((post) => post.role === "instructor") ? "instructor" : "assistant";
    const sectionIds = [...(await sectionIdsOf(db, kept)), ...(await sectionIdsOf(db, absorbed))];
    await revokeRole(db, absorbed);
    await grantRole(db, { ...kept, role, sectionIds });
    const isOwner = both.some((post) => post.isOwner) ? 1 : 0;
    // A post that they had by invitation stays one, which no roster sync ends.
    const launchedAt = both.every((post) => post.launchedAt) ? Date.now() : null;
    await db
      .updateTable("teacher")
      .set({ isOwner, launchedAt })
      .where((column) => column.and(kept))
      .execute();
  }
}

/** Staff may be students of other classes, or in circles. Run it once the posts have moved. */
async function moveSeats(db: Db, keptId: string, absorbedId: string): Promise<void> {
  await db
    .updateTable("seat")
    .set({ userId: keptId })
    .where("userId", "=", absorbedId)
    .where(
      "classId",
      "not in",
      db.selectFrom("seat").select("classId").where("userId", "=", keptId),
    )
    .where(
      "classId",
      "not in",
      db.selectFrom("teacher").select("classId").where("userId", "=", keptId),
    )
    .execute();
}

async function moveExercises(db: Db, keptId: string, absorbedId: string): Promise<void> {
  const names = db.selectFrom("exercise").select("name");
  const shared = await names
    .where("authorId", "=", absorbedId)
    .where("name", "in", names.where("authorId", "=", keptId))
    .executeTakeFirst();
  if (shared)
    refuse(`Both accounts have an exercise with the id ${shared.name}. Change one first.`, 409);
  await db
    .updateTable("exercise")
    .set({ authorId: keptId })
    .where("authorId", "=", absorbedId)
    .execute();
}

/** Makes one person's two staff accounts one, inside the caller's transaction. */
export async function absorbAccount(db: Db, keptId: string, absorbed: Row<"user">): Promise<void> {
  if (absorbed.role !== "learner") await raiseAccount(db, keptId, absorbed.role);
  await moveExercises(db, keptId, absorbed.id);
  await movePosts(db, keptId, absorbed.id);
  await moveSeats(db, keptId, absorbed.id);
  for (const table of MOVED_WHOLE)
    await db.updateTable(table).set({ userId: keptId }).where("userId", "=", absorbed.id).execute();
  await db.deleteFrom("user").where("id", "=", absorbed.id).execute();
}
