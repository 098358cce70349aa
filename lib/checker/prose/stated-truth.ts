import { normalise } from "./normalise";

export type Truths = { true: string[]; false: string[] };

const VALUE = /\b(?:true|false)\b/g;
const PAUSE =
  /[,;]|\.(?!\w)|:(?= ?(?:true|false) ?\S)|\s[-–—]\s|\b(?:while|whereas|but)\b|(?=\b(?:else|otherwise|if not)\b)/;
const OTHERWISE = /\b(?:else|otherwise|if not)\b/;
/** "True/false for on/off", and "on or off (true or false)". */
const IN_STEP =
  /\b(true|false)(?: ?\/ ?| or )(true|false)\b[^.;]*?\b(\w+)(?: ?\/ ?| or )(\w+)|\b(\w+)(?: ?\/ ?| or )(\w+)\W+(true|false)(?: ?\/ ?| or )(true|false)\b/;
const BOTH = /\b(?:true|false)(?: ?\/ ?| or | and )(?:true|false)\b/;
const JOINT = /\b(?:and|or)\b|\/|\((?=[^)]*\b(?:true|false) \w)/;
const SETS_ONLY = /^\W*(?:(?:if|when|for|set|send|use|pass|it|this|is|to|true|false)\b\W*)+$/;

/** Parts a phrase that names both values. Each value's words stand all before it, or all after it. */
function halvesOf(phrase: string): string[] {
  const [first, second] = [...phrase.matchAll(VALUE)];
  if (!first || !second || BOTH.test(phrase)) return [phrase];
  const start = first.index + first[0].length;
  const joint = phrase.slice(start, second.index).search(JOINT);
  const leadsWithValue = /\w/.test(phrase.slice(second.index + second[0].length));
  const cut = joint >= 0 ? start + joint : leadsWithValue ? second.index : start;
  return [phrase.slice(0, cut), phrase.slice(cut)];
}

/** "If true, it is lit" and "to light it, send true" are each one statement. */
function statementsOf(text: string): string[] {
  const phrases = text.split(PAUSE).filter((phrase) => /\w/.test(phrase));
  const statements: string[] = [];
  for (let at = 0; at < phrases.length; at++) {
    const [phrase = "", next = ""] = phrases.slice(at);
    const [own, other] = [phrase, next].map((each) => each.search(VALUE) >= 0);
    const isOpen = own ? SETS_ONLY.test(phrase) && !other : SETS_ONLY.test(next) && other;
    const isBareElse = /^\W*(?:else|otherwise|if not)\W*$/.test(phrase);
    statements.push(isOpen || isBareElse ? `${phrase} ${next}` : phrase);
    if (isOpen || isBareElse) at++;
  }
  return statements.flatMap(halvesOf);
}

/** What a description says of each value of a boolean. "Whether …" speaks of `true`. */
export function truthsIn(description: string): Truths {
  const text = normalise(description).replace(/\bset \w+ to (?=true|false)/g, "set it to ");
  const truths: Truths = { true: [], false: [] };
  const add = (value: string | undefined, words = ""): void => {
    if (value === "true" || value === "false") truths[value].push(words.replace(VALUE, " "));
  };
  const step = IN_STEP.exec(text);
  add(step?.[1] ?? step?.[7], step?.[3] ?? step?.[5]);
  add(step?.[2] ?? step?.[8], step?.[4] ?? step?.[6]);

  let last: string | undefined;
  for (const statement of statementsOf(text.replace(IN_STEP, ""))) {
    const named = statement.match(VALUE) ?? [];
    if (named.length === 0 && OTHERWISE.test(statement))
      add(last && String(last === "false"), statement.replace(OTHERWISE, ""));
    else if (named.length === 0 && /\bwhether\b/.test(statement)) add("true", statement);
    for (const value of named) add(value, statement);
    last = named[0] ?? last;
  }
  return truths;
}
