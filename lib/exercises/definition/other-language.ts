import { isOtherLanguage } from "../../checker/prose/language";
import { sentencesOf } from "../../checker/prose/sentences";
import type { Verdict } from "../result";
import type { Inspection } from "./inspect";

export const isInOtherLanguage = ({ tool }: Inspection): boolean =>
  sentencesOf(tool.description).length > 1 && isOtherLanguage(tool.description);

/**
 * A failure that rests on reading English says nothing about a definition in another language.
 * `model` is the description that it is then to be compared with.
 */
export function allowingForLanguage(
  inspection: Inspection,
  verdict: Verdict,
  model?: string,
): Verdict {
  if (verdict.status === "pass" || !verdict.disputable || !isInOtherLanguage(inspection))
    return verdict;
  const { description, pointers } = inspection.tool;
  return {
    ...verdict,
    status: "unsure",
    message: "The checker reads only English, so it cannot judge this line.",
    ...(verdict.pointer === pointers.description && { quote: description, model }),
  };
}
