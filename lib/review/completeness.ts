import { isOtherLanguage } from "../checker/prose/language";
import { judgeCompleteness, judgeTried } from "../exercises/review/completeness";
import type { Verdict } from "../exercises/result";
import type { ReviewDraft } from "./draft";
import type { Outline } from "./outline";
import { CRITERION_IDS } from "./rubric";

/** What is still to do, by the field of the form that it belongs to. */
export type Gaps = Partial<Record<keyof ReviewDraft, string>>;

const LETTERS_ABROAD = 8;

/** The rules count English words, and must not keep anybody who writes otherwise from finishing. */
function gapIn(text: string, { status, message }: Verdict): string | undefined {
  const isEnoughAbroad =
    isOtherLanguage(text) && new Set(text.match(/\p{L}/gu)).size >= LETTERS_ABROAD;
  return status === "fail" && !isEnoughAbroad ? message : undefined;
}

export function gapsIn(draft: ReviewDraft, outline: Outline, requests: string[]): Gaps {
  const field = outline.fields.find(
    ({ id, kind }) => id === draft.parameter && kind === "parameter",
  );
  const judged = judgeCompleteness({ ...draft, parameter: field?.path ?? "" }, field?.text ?? "");
  const gaps: Gaps = {};
  if (draft.foundMisuse) {
    gaps.request = gapIn(draft.request, judged.request);
    gaps.consequence = gapIn(draft.consequence, judged.consequence);
  } else {
    gaps.requestsTried = gapIn(
      draft.requestsTried,
      judgeTried(
        draft.requestsTried,
        "Quote the requests that you tried, and say why a model would get them right.",
      ),
    );
  }
  if (draft.foundParameter) {
    gaps.parameter = field
      ? undefined
      : "Pick the parameter that a model is most likely to get wrong.";
    gaps.wording = gapIn(draft.wording, judged.wording);
  } else {
    gaps.parametersTried = gapIn(
      draft.parametersTried,
      judgeTried(
        draft.parametersTried,
        "Name the parameters that you doubted, and what settled each doubt.",
      ),
    );
  }
  if (CRITERION_IDS.some((criterion) => !draft.scores[criterion]))
    gaps.scores = "Answer all three.";
  const isPredicted = (_: string, index: number): boolean =>
    ["", ...outline.tools].includes(draft.predictions[index] ?? "?");
  if (!requests.every(isPredicted)) gaps.predictions = "Predict every request.";
  return Object.fromEntries(Object.entries(gaps).filter(([, gap]) => gap));
}
