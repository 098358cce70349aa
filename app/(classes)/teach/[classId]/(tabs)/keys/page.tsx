import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { AnswerKeys } from "@/components/classroom/teach/AnswerKeys";
import { assignmentIn } from "@/lib/server/assignments/assignment";
import { teacher } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Answer keys" };

export default guarded(teacher, async (visit, { search }) => {
  const { exercises } = visit.course;
  if (!search.assignment)
    return <AnswerKeys title="Every answer key" exercises={[...exercises.values()]} />;
  const { title, items } = await assignmentIn(visit, search.assignment);
  return (
    <AnswerKeys
      title={`Answer key: ${title}`}
      exercises={items.flatMap(({ exercise }) => exercises.get(exercise) ?? [])}
    />
  );
});
