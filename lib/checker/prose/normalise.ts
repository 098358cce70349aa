import { memoized } from "./words";

/** The words on which the rules turn, where a slip of the keyboard should not cost a line. */
const KEY_WORDS = `returns return returned response responds receive creates create existing instead
  cancel cancelling delete deleting update updating identifier confirmation minutes duration
  description whenever something someone creating should`.split(/\s+/);

const SHORT_FORMS: Record<string, string> = {
  u: "you",
  ur: "your",
  wen: "when",
  wehn: "when",
  whn: "when",
  teh: "the",
  smth: "something",
  sth: "something",
  im: "i am",
  whats: "what's",
  wanna: "want to",
  "w/": "with",
  "->": "gives",
  "=>": "gives",
  "→": "gives",
};

function isOneSlipFrom(word: string, key: string): boolean {
  if (word[0] !== key[0] || Math.abs(word.length - key.length) > 1) return false;
  let at = 0;
  while (word[at] === key[at] && at < word.length) at++;
  const [rest, keyRest] = [word.slice(at), key.slice(at)];
  // A different ending is grammar, as in "created", and not a slip.
  if (rest.length <= 1 && keyRest.length <= 1) return false;
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return (
    [rest.slice(1), swapped].includes(keyRest) || [rest, rest.slice(1)].includes(keyRest.slice(1))
  );
}

function respell(word: string): string {
  if (Object.hasOwn(SHORT_FORMS, word)) return SHORT_FORMS[word] ?? word;
  if (word.length < 6 || KEY_WORDS.includes(word)) return word;
  return KEY_WORDS.find((key) => isOneSlipFrom(word, key)) ?? word;
}

const respelled = memoized(respell);

function normalised(text: string): string {
  return text
    .replace(/\b([a-z]+)((?:[A-Z][a-z]+)+|ID)\b/g, (name) => name.replace(/[A-Z]+/g, "_$&"))
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[`*]/g, "")
    .replace(/\s+/g, " ")
    .replace(/\b(?:can'?t|cannot)\b/g, "can not")
    .replace(/\bwon'?t\b/g, "will not")
    .replace(/\b(do|does|did|is|are|was|has|have|should|must|would|could)n'?t\b/g, "$1 not")
    .replace(/\bw\/|[-=]>|→|\w+/g, respelled)
    .trim();
}

/** Lower case, straight quotes, "not" spelled out and common slips mended: the form that patterns match. */
export const normalise = memoized(normalised);
