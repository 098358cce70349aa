import type { Db } from "../../db/tables";

export type ListedCircle = {
  id: string;
  name: string;
  bytes: number;
  members: number;
  creatorId: string | null;
  openedAt: number;
  usedAt: number;
  dueAt: number | null;
};

/** For the server's operator. The largest comes first. */
export async function listCircles(db: Db): Promise<ListedCircle[]> {
  const circles = await db
    .selectFrom("circle")
    .innerJoin("class", "class.id", "circle.classId")
    .select(["class.id", "name", "size as bytes", "createdAt as openedAt", "usedAt", "dueAt"])
    .select(({ selectFrom }) => {
      const members = selectFrom("enrolment").whereRef("enrolment.classId", "=", "class.id");
      return [
        members.select(({ fn }) => fn.countAll().as("count")).as("members"),
        members.select("enrolment.id").where("isHost", "=", 1).limit(1).as("creatorId"),
      ];
    })
    .orderBy("size", "desc")
    .orderBy("createdAt")
    .execute();
  return circles.map((circle) => ({ ...circle, members: Number(circle.members) }));
}

/** It can never delete a class, whatever id it is given. */
export async function removeCircle(db: Db, id: string): Promise<void> {
  await db.deleteFrom("class").where("id", "=", id).where("kind", "=", "circle").execute();
}
