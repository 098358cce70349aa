import { operation, routine } from "../api/operation";
import { shownTime } from "../assignments/times";
import { member, refuseOtherOwner, teacher, type InClass } from "../authority";
import { id, text } from "../fields";
import { newId } from "../ids";
import { noSuch } from "../refusal";
import { enrolmentIdsIn } from "../sections/scope";
import { countUse } from "../throttle";

export const commentText = text("The comment", 2000);

export type Comment = {
  id: string;
  lesson: string;
  author: string;
  isByInstructor: boolean;
  text: string;
  time: string;
};

type Filter = { lesson?: string; enrolmentId?: string };

export async function commentsIn(
  visit: InClass,
  { lesson, enrolmentId }: Filter = {},
): Promise<Comment[]> {
  let query = visit.db
    .selectFrom("comment")
    .leftJoin("enrolment", "enrolment.id", "comment.enrolmentId")
    .leftJoin("user", "user.id", "comment.userId")
    .select([
      "comment.id",
      "lesson",
      "text",
      "at",
      "enrolment.name as student",
      "user.name as instructor",
    ])
    .where("comment.classId", "=", visit.group.id)
    .where("enrolment.removedAt", "is", null)
    .orderBy("at");
  if (visit.sectionIds)
    query = query.where((column) =>
      column("enrolmentId", "is", null).or("enrolmentId", "in", enrolmentIdsIn(visit)),
    );
  if (lesson) query = query.where("lesson", "=", lesson);
  if (enrolmentId) query = query.where("enrolmentId", "=", enrolmentId);
  return (await query.execute()).map(({ student, instructor, at, ...comment }) => ({
    ...comment,
    author: student ?? instructor ?? "",
    isByInstructor: instructor !== null,
    time: shownTime(at, visit.group.timeZone),
  }));
}

export const listComments = routine(member, { lesson: id }, async (visit, { lesson }) => ({
  comments: await commentsIn(visit, { lesson }),
  mayRemove: visit.role === "instructor",
}));

/** Given by a comment that has waited in the outbox. */
export const fromOutbox = { owner: id.optional(), requestId: id.default(() => newId()) };

export const postComment = operation(
  member,
  { lesson: id, text: commentText, ...fromOutbox },
  async (visit, { owner, requestId, ...comment }): Promise<void> => {
    if (owner) await refuseOtherOwner(visit, owner);
    if (!visit.course.outline.some(({ slug }) => slug === comment.lesson)) noSuch("lesson");
    const author =
      visit.role === "participant"
        ? { enrolmentId: visit.student.id }
        : { userId: visit.account.id };
    const bucket = `comments by ${author.enrolmentId ?? author.userId}`;
    await countUse(visit.db, { bucket, max: 30, minutes: 10, what: "comments from you" });
    await visit.db
      .insertInto("comment")
      .values({ ...comment, ...author, id: requestId, classId: visit.group.id, at: Date.now() })
      // It may be sent again, if the answer was lost.
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  },
);

export const removeComment = operation(teacher, { commentId: id }, async (visit, { commentId }) => {
  const removed = await visit.db
    .deleteFrom("comment")
    .where("id", "=", commentId)
    .where("classId", "=", visit.group.id)
    .executeTakeFirst();
  if (removed.numDeletedRows === 0n) noSuch("comment");
});
