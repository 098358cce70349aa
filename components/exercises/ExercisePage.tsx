import type { ReactNode } from "react";
import { allExercisesOf, type ExerciseEntry, type LessonEntry } from "@/lib/catalogue/outline";
import type { Exercise as ExerciseData } from "@/lib/exercises/spec";
import { Neighbours } from "../lesson/Neighbours";
import { Link } from "../ui/Link";
import { Exercise } from "./Exercise";
import "./exercise-page.css";

export function ExercisePage({
  exercise,
  outline,
}: {
  exercise: ExerciseData;
  outline: LessonEntry[];
}): ReactNode {
  const isThis = ({ id }: ExerciseEntry): boolean => id === exercise.id;
  const lesson = outline.find((each) => allExercisesOf(each).some(isThis));
  const isPractice = lesson?.practice.some(isThis);
  const all =
    lesson && isPractice ? lesson.practice : outline.flatMap(({ exercises }) => exercises);
  return (
    <main id="main" className="page exercise-page stack">
      <p className="quiet">
        {isPractice ? "Optional practice after" : "From"} lesson {lesson?.number},{" "}
        <Link href={`/lessons/${lesson?.slug}${isPractice ? "" : `#${exercise.id}`}`}>
          {lesson?.title}
        </Link>
      </p>
      <Exercise key={exercise.id} exercise={exercise} heading="h1" />
      <Neighbours
        pages={all.map(({ id, title }) => ({ href: `/exercises/${id}`, title }))}
        index={all.findIndex(isThis)}
      />
    </main>
  );
}
