import { fillerIn } from "../checker/prose/filler";
import { normalise } from "../checker/prose/normalise";
import { anyOf, spaced, without, wordsOf } from "../checker/prose/words";
import { quote } from "../checker/wording";
import { substance } from "../exercises/review/completeness";
import type { ReviewDraft } from "./draft";
import type { Outline } from "./outline";
import { CRITERION_IDS } from "./rubric";

/** What is still to do, by the field of the form that it belongs to. */
export type Gaps = Partial<Record<keyof ReviewDraft, string>>;

const EMPTY_EFFORT =
  anyOf(`good, tried, check*, everything, anything, found, think, job, well, done, really, wrong,
  requests?, parameters?, things?, several, works?, seem*`);

/** Chinese, Japanese and Thai are written without spaces. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu;

type Ask = { ask: string; ideas?: number; known?: string };

/** A gap holds a review back with no appeal, so this asks for less than the lesson's exercise does. */
function gapIn(text: string, { ask, ideas = 1, known }: Ask): string | undefined {
  if (!text.trim()) return ask;
  if (new Set(text.match(UNSPACED)).size >= 4) return undefined;
  const isEnough =
    wordsOf(text).length >= 2 &&
    substance(without(normalise(text), EMPTY_EFFORT), known).size >= ideas;
  const fault = fillerIn(text) ?? (isEnough ? undefined : "is too little for the author to act on");
  return fault && `${quote(text)} ${fault}. ${ask}`;
}

export function gapsIn(draft: ReviewDraft, outline: Outline, requests: string[]): Gaps {
  const field = outline.fields.find(
    ({ id, kind }) => id === draft.parameter && kind === "parameter",
  );
  const gaps: Gaps = {};
  if (draft.foundMisuse) {
    gaps.request = gapIn(draft.request, { ask: "Write the words that a user would type." });
    gaps.consequence = gapIn(draft.consequence, {
      ask: "Say what the model would send, and what the user would then get.",
      known: draft.request,
    });
  } else {
    gaps.requestsTried = gapIn(draft.requestsTried, {
      ask: "Quote the requests that you tried, and say why a model would get them right.",
      ideas: 2,
    });
  }
  if (draft.foundParameter) {
    gaps.parameter = field
      ? undefined
      : "Pick the parameter that a model is most likely to get wrong.";
    const known = `${spaced(field?.path ?? "")} ${field?.text ?? ""}`;
    gaps.wording = gapIn(draft.wording, {
      ask: "Write the description itself, with something that it does not say yet: a format, a unit, an example.",
      known,
    });
  } else {
    gaps.parametersTried = gapIn(draft.parametersTried, {
      ask: "Name the parameters that you doubted, and what settled each doubt.",
      ideas: 2,
    });
  }
  if (CRITERION_IDS.some((criterion) => !draft.scores[criterion]))
    gaps.scores = "Answer all three.";
  const isPredicted = (_: string, index: number): boolean =>
    ["", ...outline.tools].includes(draft.predictions[index] ?? "?");
  if (!requests.every(isPredicted)) gaps.predictions = "Predict every request.";
  return Object.fromEntries(Object.entries(gaps).filter(([, gap]) => gap));
}
