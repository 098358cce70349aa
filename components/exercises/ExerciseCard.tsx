"use client";

import dynamic from "next/dynamic";
import { useState, type ComponentType, type ReactNode } from "react";
import type { Exercise, Kind } from "@/lib/exercises/spec";
import { startWorker } from "@/lib/workers/in-browser";
import { StandingBadge } from "../progress/StandingBadge";
import { useIsLoaded, useIsShownDone, useStandings } from "../progress/useProgress";
import { Paragraphs } from "../ui/Text";
import { Actions } from "./Actions";
import type { BodyProps } from "./body-props";
import { EarlierAnswers } from "./EarlierAnswers";
import "./exercise.css";
import { Match } from "./match/Match";
import { Order } from "./order/Order";
import { Choice } from "./choice/Choice";
import { Fill } from "./fill/Fill";
import { Call } from "./call/Call";
import { Spot } from "./spot/Spot";
import { Schema } from "./schema/Schema";
import { Review } from "./review/Review";
import { Solution } from "./Solution";
import { useExercise } from "./useExercise";
import { useOfflinePreload } from "../ui/useOfflinePreload";

/** The small kinds share most of their code, so a chunk for each would make pages heavier. */
const BODIES: { [K in Kind]: { label: string; Body: ComponentType<BodyProps<K>> } } = {
  match: { label: "Match", Body: Match },
  order: { label: "Put in order", Body: Order },
  choice: { label: "Choose", Body: Choice },
  fill: { label: "Fill in", Body: Fill },
  call: { label: "Write the call", Body: Call },
  spot: { label: "Spot the flaws", Body: Spot },
  schema: { label: "Write the schema", Body: Schema },
  workshop: {
    label: "Workshop",
    Body: dynamic(() => import("./workshop/Workshop").then(({ Workshop }) => Workshop)),
  },
  review: { label: "Review", Body: Review },
  executor: {
    label: "Write the code",
    Body: dynamic(() => import("./executor/Executor").then(({ Executor }) => Executor)),
  },
};

function preload(): void {
  startWorker();
  // Each is asked for again by the exercise that needs it, which can also do without.
  void Promise.allSettled([import("../editor/code-mirror"), import("./placing/Dragging")]);
}

/** Apart from the card, so that an attempt at one exercise does not redraw all the others. */
function Standing({ exercise }: { exercise: string }): ReactNode {
  const standing = useStandings()(exercise);
  return standing.state === "untried" ? <span /> : <StandingBadge standing={standing} />;
}

export function ExerciseCard({
  exercise,
  heading,
}: {
  exercise: Exercise;
  heading: ReactNode;
}): ReactNode {
  const state = useExercise(exercise);
  const [isAttended, setIsAttended] = useState(false);
  const [showsSolution, setShowsSolution] = useState(false);
  const isLoaded = useIsLoaded();
  const isDone = useIsShownDone(exercise.id);
  const { label, Body } = BODIES[exercise.kind] as {
    label: string;
    Body: ComponentType<BodyProps<Kind>>;
  };
  const actions = (
    <Actions
      {...{ exercise, state, isAttended, showsSolution }}
      onShowSolution={setShowsSolution}
    />
  );

  useOfflinePreload(preload);
  const attend = (): void => setIsAttended(true);

  return (
    <article id={exercise.id} className="exercise stack" onFocus={attend} onPointerDown={attend}>
      <header>
        <p className="eyebrow">{label}</p>
        <Standing exercise={exercise.id} />
        {heading}
      </header>
      <div className="prompt stack tight">
        <Paragraphs text={exercise.prompt} />
      </div>
      {/* What is typed before the stored draft has loaded would be lost. */}
      <fieldset className="stack" disabled={!isLoaded} role="none">
        <Body
          exercise={exercise}
          answer={state.answer}
          feedback={state.feedback}
          onChange={state.change}
          onSubmit={state.check}
          actions={actions}
        />
      </fieldset>
      {showsSolution && <Solution exercise={exercise} answer={state.answer} />}
      {exercise.explanation && !showsSolution && state.feedback?.isCurrent && isDone && (
        <div className="solution">
          <div className="prompt stack tight">
            <Paragraphs text={exercise.explanation} />
          </div>
        </div>
      )}
      <EarlierAnswers exercise={exercise} answer={state.answer} />
    </article>
  );
}
