import type { Json } from "../checker/json";
import { isOtherLanguage } from "../checker/prose/language";
import { normalise } from "../checker/prose/normalise";
import { allMatches, anyOf, spaced, without, wordsOf } from "../checker/prose/words";
import { toolsIn } from "../checker/tool";
import { code, quote } from "../checker/wording";
import { PLACEHOLDER, substance } from "../exercises/review/completeness";
import {
  isGibberish,
  isOnTopic,
  isSayable,
  isWordSalad,
  NOT_A_SENTENCE,
  NOT_WORDS,
} from "./gibberish";
import { faultInSuggestion } from "./suggestion";
import type { ReviewDraft } from "./draft";
import type { Field, Outline } from "./outline";
import { CRITERION_IDS } from "./rubric";

/** What is still to do, by the field of the form that it belongs to. */
export type Gaps = Partial<Record<keyof ReviewDraft, string>>;

const EMPTY_EFFORT =
  anyOf(`good, tried, check*, everything, anything, found, think, job, well, done, really, wrong,
  requests?, parameters?, things?, several, works?, seem*`);

/** Each word is empty alone, and together they name a mistake. */
const MISTAKE = anyOf("wrong (?:tool|unit|format)s?, ma(?:kes?|de)[ -]up");

/** Short words such as "in", "is" and "of" belong to other languages too. */
const ONLY_ENGLISH = anyOf(
  `the, and, it, that, this, with, would, should, when, such, then, what, which, how, not, from, they`,
);

/** Chinese, Japanese and Thai are written without spaces. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu;

type TextField = "request" | "consequence" | "requestsTried" | "wording" | "parametersTried";

type Ask = { name: TextField; ask: string; ideas?: number; known?: string };

/** What one field is read against: the definition's words, and the language of the whole review. */
type Context = { definition: string; isEnglish: boolean };

function saysEnough(text: string, { name, ideas = 1, known }: Ask): boolean {
  const plain = normalise(text);
  const words = new Set(wordsOf(plain)).size;
  const rest = without(without(plain, PLACEHOLDER), EMPTY_EFFORT);
  const found = substance(rest, known).size + (MISTAKE.test(plain) ? 1 : 0);
  if (name !== "request") return words >= 2 && found >= ideas;
  // A vague request, such as "Cancel" or "What's on?", is a good way to break a tool.
  return found > 0 || (words >= 2 && !PLACEHOLDER.test(plain));
}

/** A gap holds a review back with no appeal, so this asks for less than the lesson's exercise does. */
function faultIn(text: string, ask: Ask, context: Context): string | undefined {
  if (new Set(text.match(UNSPACED)).size >= 4) return undefined;
  if (isGibberish(text, context.definition)) return NOT_WORDS;
  if (!saysEnough(text, ask)) return "is too little for the author to act on";
  // People type short requests without grammar, and about anything.
  const mayBeTerse = ask.name === "request" && wordsOf(text).length <= 3 && isSayable(text);
  const isSalad = context.isEnglish && !mayBeTerse && isWordSalad(text, context.definition);
  return isSalad ? NOT_A_SENTENCE : undefined;
}

function asksOf(draft: ReviewDraft, field: Field | undefined): Ask[] {
  const misuse: Ask[] = draft.foundMisuse
    ? [
        { name: "request", ask: "Write the words that a user would type." },
        {
          name: "consequence",
          ask: "Say what the model would send, and what the user would then get.",
          known: draft.request,
        },
      ]
    : [
        {
          name: "requestsTried",
          ask: "Quote the requests that you tried, and say why a model would get them right.",
          ideas: 2,
        },
      ];
  const parameter: Ask = draft.foundParameter
    ? {
        name: "wording",
        ask: "Write the description itself, with something that it does not say yet: a format, a unit, an example.",
        known: `${spaced(field?.path ?? "")} ${field?.text ?? ""}`,
      }
    : {
        name: "parametersTried",
        ask: "Name the parameters that you doubted, and what settled each doubt.",
        ideas: 2,
      };
  return [...misuse, parameter];
}

function gapsInWords(draft: ReviewDraft, outline: Outline, field: Field | undefined): Gaps {
  const asks = asksOf(draft, field);
  const whole = asks.map(({ name }) => draft[name]).join("\n");
  const definition = outline.fields
    .map(({ path, text, facts }) => [path, text, ...facts].join(" "))
    .join("\n");
  const isEnglish =
    !isOtherLanguage(whole) && new Set(allMatches(whole.toLowerCase(), ONLY_ENGLISH)).size >= 2;

  const gaps: Gaps = {};
  for (const each of asks) {
    const text = draft[each.name];
    const fault = faultIn(text, each, { definition, isEnglish });
    if (fault) gaps[each.name] = text.trim() ? `${quote(text)} ${fault}. ${each.ask}` : each.ask;
  }
  if (Object.keys(gaps).length > 0) return gaps;

  const isCopy = (other: string): boolean => normalise(other) === normalise(draft.wording);
  if (draft.foundMisuse && draft.foundParameter && [draft.request, draft.consequence].some(isCopy))
    return { wording: "This repeats another of your answers. Write the description itself." };
  if (isOnTopic(draft.foundMisuse ? `${whole}\n${draft.call}` : whole, definition)) return {};
  return {
    [draft.foundMisuse ? "consequence" : "requestsTried"]:
      `Nothing in this review refers to the definition. Name the tool or the parameter that you mean, such as ${code(outline.tools[0] ?? "")}.`,
  };
}

/** The keywords are not the reviewer's to change, so the wording has to fit them. */
function gapInSuggestion(draft: ReviewDraft, outline: Outline, field: Field): Gaps {
  const tool = toolsIn(JSON.parse(outline.definition) as Json).find(
    ({ name }) => name === field.tool,
  );
  const context = draft.foundMisuse ? [draft.request, draft.consequence] : [draft.requestsTried];
  const fault =
    tool && faultInSuggestion(tool, { path: field.path, wording: draft.wording, context });
  // A type that does not fit may be its author's mistake.
  if (!fault?.isSure || fault.kind === "unfit") return {};
  return {
    wording: `${fault.message} Your wording replaces only the description of ${code(field.path)}. To ask for another change, comment on the field.`,
  };
}

export function gapsIn(draft: ReviewDraft, outline: Outline, requests: string[]): Gaps {
  const field = outline.fields.find(
    ({ id, kind }) => id === draft.parameter && kind === "parameter",
  );
  const gaps = gapsInWords(draft, outline, field);
  if (draft.foundParameter && field && !gaps.wording)
    Object.assign(gaps, gapInSuggestion(draft, outline, field));
  if (draft.foundParameter && !field)
    gaps.parameter = "Pick the parameter that a model is most likely to get wrong.";
  if (CRITERION_IDS.some((criterion) => !draft.scores[criterion]))
    gaps.scores = "Answer all three.";
  const isPredicted = (_: string, index: number): boolean =>
    ["", ...outline.tools].includes(draft.predictions[index] ?? "?");
  if (!requests.every(isPredicted)) gaps.predictions = "Predict every request.";
  return gaps;
}
