import type { ReactNode } from "react";
import { percent } from "@/lib/checker/wording";
import type { Standing, State } from "@/lib/progress/standing";
import { Mark, type Tone } from "../ui/Mark";

export const STANDING_TONES: Record<Standing["state"], Tone> = {
  untried: "none",
  waiting: "none",
  missed: "fail",
  unconfirmed: "unsure",
  provisional: "unsure",
  "self-assessed": "unsure",
  passed: "pass",
};

export const LINE_WORDS: Record<State, string> = {
  missed: "Not yet",
  unconfirmed: "Unsure, for you to confirm",
  provisional: "Unsure, counted as right for now",
  "self-assessed": "Self-assessed",
  passed: "Right",
};

function standingInWords({ state, bestScore }: Standing): string {
  return {
    untried: "Not tried",
    waiting: "Waiting to be graded",
    missed: `Best so far ${percent(bestScore)}`,
    unconfirmed: "To confirm",
    provisional: "Provisional",
    "self-assessed": "Self-assessed",
    passed: "Passed",
  }[state];
}

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  const tone = STANDING_TONES[standing.state];
  return (
    <span className="standing" data-tone={tone}>
      <Mark tone={tone} /> {standingInWords(standing)}
    </span>
  );
}
