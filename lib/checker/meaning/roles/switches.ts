import { truthsIn } from "../../prose/stated-truth";
import { anyOf, contentStems } from "../../prose/words";
import { hasOnlyType, type Parameter } from "../../schema/parameters";
import { rootOf, rootsOf, WORD } from "../roots";
import { termsOfName } from "./cues";

/** States between which a switch chooses, each with the words for it. */
const OPPOSITES = [
  ["on", "off"],
  ["private hidden secret confidential anonymous", "public publicly visible"],
  ["enable activate", "disable deactivate"],
  ["allow permit", "forbid block deny"],
  ["permanent irreversible forever", "temporary recoverable reversible"],
  ["immediately now", "later"],
  ["notify", "silent silently quietly"],
  ["ascending", "descending"],
  ["lock", "unlock"],
  ["open", "close"],
].flatMap(([a = "", b = ""]) => [
  { alike: rootsOf(a), unlike: rootsOf(b) },
  { alike: rootsOf(b), unlike: rootsOf(a) },
]);

const DENIAL = anyOf(`not?, never, none, nothing, nobody, non, without, skip*, suppress*, omit*,
  avoid*, block(?:s|ed), mut(?:e|es|ed), withh[eo]ld*, prevent*, stop*, disabl*, exclud*, hid(?:e|es), ignor*, leaves? out, left out, unless, instead, rather,
  (?:keep*|kept|away|remov*|tak(?:e|es|en)) .{0,30}from`);

/** The verbs of names such as `is_private` and `send_receipt`, which say nothing of the state. */
const LEADING = new Set(
  rootsOf("is has should can be set use make do with to for as flag send include add show turn"),
);

/** Whether the first of some roots in a text is affirmed or denied, if the text has one. */
function affirms(text: string, roots: string[]): boolean | undefined {
  const words = text.match(WORD) ?? [];
  const at = words.findIndex((word) => roots.includes(rootOf(word)));
  if (at < 0) return undefined;
  const deniedAfter =
    /^(?:\w+ ){0,2}(?:is|are|will) (?:not|never|left out|excluded|skipped|hidden)\b/;
  const [before, after] = [words.slice(0, at).join(" "), words.slice(at + 1).join(" ")];
  return !DENIAL.test(before) && !deniedAfter.test(after);
}

/** "Ends public access" has the opposite word, and all depends on what is done to the noun after it. */
function narrowsANoun(text: string, roots: string[]): boolean {
  const words = text.match(WORD) ?? [];
  const at = words.findLastIndex((word) => roots.includes(rootOf(word)));
  return at > 0 && !words[at]?.endsWith("ly") && contentStems(words[at + 1] ?? "").length > 0;
}

/** Whether some words say that the state holds, or that it does not. */
function saysThatItHolds(effect: string, state: string[]): boolean | undefined {
  const pair = OPPOSITES.find(({ alike }) => state.some((root) => alike.includes(root)));
  if (!pair) {
    // `dry_run` is no run, so one word of a name shows nothing.
    const roots = rootsOf(effect);
    return state.every((root) => roots.includes(root)) ? affirms(effect, state) : undefined;
  }
  const isUnlike = narrowsANoun(effect, pair.unlike) ? undefined : affirms(effect, pair.unlike);
  return affirms(effect, pair.alike) ?? (isUnlike === undefined ? undefined : !isUnlike);
}

/** A boolean whose description gives `true` the opposite meaning to its name. */
export function isInverted(parameter: Parameter): boolean {
  const terms = termsOfName(parameter.name);
  const isNegative = terms.some(({ word }) => DENIAL.test(word));
  if (!hasOnlyType(parameter, "boolean") || isNegative) return false;
  const state = terms.map(({ root }) => root).filter((root) => !LEADING.has(root));
  const truths = truthsIn(parameter.description);
  const ifTrue = truths.true.map((effect) => saysThatItHolds(effect, state));
  const ifFalse = truths.false.map((effect) => saysThatItHolds(effect, state));
  if (ifTrue.includes(true) || ifFalse.includes(false)) return false;
  // What `false` does is often told in the words of the name: "false keeps the receipt back".
  const hasOpposite = OPPOSITES.some(({ alike }) => state.some((root) => alike.includes(root)));
  const isPlainlyHeld = hasOpposite && !truths.false.some((effect) => DENIAL.test(effect));
  return ifTrue.includes(false) || (ifFalse.includes(true) && isPlainlyHeld);
}
