import type { ReactNode } from "react";
import { allExercisesOf, type ExerciseEntry, type LessonEntry } from "@/lib/catalogue/outline";
import { KINDS } from "@/lib/exercises/kinds";
import { Inline, withoutMarkup } from "../../ui/Text";
import { Checkbox } from "../../ui/Field";

/** The chosen exercises, each with its points as they are typed. */
export type Picks = Map<string, string>;

type Props = { picks: Picks; onChange: (picks: Picks) => void };

const usualPoints = ({ kind }: ExerciseEntry): string => String(KINDS[kind].usualPoints ?? 1);

function LessonPicker({ lesson, picks, onChange }: Props & { lesson: LessonEntry }): ReactNode {
  const { number, title, minutes, exercises, practice } = lesson;
  const chosen = exercises.filter(({ id }) => picks.has(id)).length;
  const extra = practice.filter(({ id }) => picks.has(id)).length;

  function choose(changed: ExerciseEntry[], isChosen: boolean): void {
    const next = new Map(picks);
    for (const exercise of changed) {
      if (isChosen) next.set(exercise.id, picks.get(exercise.id) ?? usualPoints(exercise));
      else next.delete(exercise.id);
    }
    onChange(next);
  }

  return (
    <li className="lesson-picker">
      <Checkbox
        checked={chosen === exercises.length}
        ref={(box) => {
          if (box) box.indeterminate = chosen > 0 && chosen < exercises.length;
        }}
        onChange={({ target }) => choose(exercises, target.checked)}
      >
        <strong>
          {number}. {title}
        </strong>{" "}
        <span className="quiet small">about {minutes} minutes</span>
      </Checkbox>
      <details>
        <summary className="small">
          {chosen} of {exercises.length} exercises
          {practice.length > 0 && `, and ${extra} of ${practice.length} for more practice`}
        </summary>
        {allExercisesOf(lesson).map((exercise) => (
          <div key={exercise.id} className="pick">
            <Checkbox
              checked={picks.has(exercise.id)}
              onChange={({ target }) => choose([exercise], target.checked)}
            >
              <Inline text={exercise.title} />
              {practice.includes(exercise) && <span className="quiet small"> (practice)</span>}
            </Checkbox>
            {picks.has(exercise.id) && (
              <span className="field">
                <input
                  aria-label={`Points for ${withoutMarkup(exercise.title)}`}
                  type="number"
                  step="any"
                  value={picks.get(exercise.id)}
                  onChange={({ target }) => onChange(new Map(picks).set(exercise.id, target.value))}
                />
              </span>
            )}
          </div>
        ))}
      </details>
    </li>
  );
}

export function ExercisePicker({
  outline,
  ...props
}: Props & { outline: LessonEntry[] }): ReactNode {
  return (
    <ul className="bare-list">
      {outline.map((lesson) => (
        <LessonPicker key={lesson.slug} lesson={lesson} {...props} />
      ))}
    </ul>
  );
}
