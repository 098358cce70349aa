import { isOtherLanguage } from "../../checker/prose/language";
import { sentencesOf } from "../../checker/prose/sentences";
import type { Verdict } from "../result";
import type { Inspection } from "./inspect";

/**
 * A failure that rests on reading English says nothing about a definition in another language.
 * `model` is the description that it is then to be compared with.
 */
export function allowingForLanguage(
  { tool }: Inspection,
  verdict: Verdict,
  model?: string,
): Verdict {
  const isWrittenOut = sentencesOf(tool.description).length > 1;
  const isExcused = verdict.disputable && isWrittenOut && isOtherLanguage(tool.description);
  if (verdict.status === "pass" || !isExcused) return verdict;
  const isOfDescription = verdict.pointer === tool.pointers.description;
  return {
    status: "unsure",
    message: "The checker reads only English, so it cannot judge this line.",
    ...(isOfDescription
      ? { quote: tool.description, model }
      : { quote: verdict.quote, model: verdict.model }),
  };
}
