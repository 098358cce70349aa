import { affirmedPart } from "../../../checker/prose/asides";
import { amountsTo, measureOf } from "../../../checker/prose/measures";
import { normalise } from "../../../checker/prose/normalise";
import { QUANTITY, withDigits } from "../../../checker/prose/quantities";
import { quote } from "../../../checker/wording";
import type { Verdict } from "../../result";
import type { Inspection } from "../inspect";
import { briefOf, type AnswerKey } from "../answer-key";
import { descriptionOfTool } from "./judge-wording";
import { refused } from "./passage";

/** A quoted request or a condition may hold any amount. */
const SITUATION = /"[^"]*"|(?<!\w)'[^']*'|\b(?:when|if|for|per|within|under|than)\b[^.;]*/g;

function amountsIn(text: string): { amount: number; word?: string }[] {
  return [...withDigits(text).matchAll(new RegExp(QUANTITY, "g"))]
    .map(([, amount, word]) => ({ amount: Number(amount), word }))
    .filter(({ word }) => measureOf(word));
}

/** "Adds two hours", where the job is to add one. */
export function judgeAmounts(answer: Inspection, key: AnswerKey): Verdict[] {
  const { does } = briefOf(key).job;
  const [wanted] = amountsIn(normalise(does));
  if (!wanted) return [];
  const passage = descriptionOfTool(answer, key);
  const unit = measureOf(wanted.word);
  const stated = amountsIn(normalise(affirmedPart(passage.text)).replace(SITUATION, "")).filter(
    ({ word }) => measureOf(word)?.dimension === unit?.dimension,
  );
  if (!stated[0] || stated.some((each) => amountsTo(each, wanted.amount, unit))) return [];
  const said = quote(`${stated[0].amount} ${stated[0].word}`);
  return [
    refused(
      passage,
      `The description says ${said}, but the tool ${does}. A model would promise the user the wrong amount.`,
    ),
  ];
}
