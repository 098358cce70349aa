/** Signs that a text was typed only to fill a box. People review in many languages, so there is no dictionary. */
import { isOtherLanguage } from "../checker/prose/language";
import { anyOf, contentStems, FUNCTION_WORD, spaced, wordsOf } from "../checker/prose/words";

const KEY_ROWS = [
  "qwertyuiop",
  "qwertzuiop",
  "azertyuiop",
  "asdfghjkl",
  "zxcvbnm",
  "abcdefghijklmnopqrstuvwxyz",
  "йцукенгшщзхъ",
  "фывапролджэ",
  "ячсмитьбю",
  "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ",
].flatMap((row) => [row, [...row].reverse().join("")]);

const UNSAYABLE = [
  /^[b-df-hj-np-tv-xz]{3,}$/,
  // Four consonants in a row, without a pair that languages often put in such a run.
  /^(?!.*(?:[cgpst]h|s[cpt]|[csr]z|n[cdgt]|[bcmpr][lrt]|[kt]s)).*[b-df-hj-np-tv-xz]{4}/,
  /^(\p{L})\1\1|(\p{L})\2{3}/u,
  /^(\p{L}{2,4})\1{2}|^([asdfghjkl]{3})\2/u,
  // Home keys with hardly a vowel among them.
  /^(?=.*[sdfgjk]{3})[asdfghjkl]+$/,
  /q[b-df-hj-np-tv-z]|[fgjkpvwz][qx]|[fgh]j[fghk]|x[gjkvz]|jj|jz|vb/,
];

/** Real words that the patterns would take for slips of the hand. */
const ABBREVIATION =
  /^(?:https?|html|xml|csv|pdf|png|jpg|svg|sql|sms|smtp|ssh|ssl|tls|dns|tcp|ftp|gps|gmt|[cmp][sd]t|gbp|chf|jpy|www|yyyy|hrs|msg|str|txt|src|dst|std|rgb|crm|jwt|rfc|ttl|tmp|cfg|pwd|npm|cmd|tbd|mtg|pls|tmrw)$/;

function isKeyMash(word: string): boolean {
  if (ABBREVIATION.test(word)) return false;
  return KEY_ROWS.some((row) => row.includes(word)) || UNSAYABLE.some((sign) => sign.test(word));
}

/** Each word has a vowel, and none looks like random keys. */
export function isPronounceable(text: string): boolean {
  return wordsOf(text).every((word) => /[aeiouy]/.test(word) && !isKeyMash(word));
}

/** Half of its words or more are random keys, or it has no letters. Words of the `definition` are real. */
export function isGibberish(text: string, definition: string): boolean {
  if (!/\p{L}/u.test(text)) return true;
  const known = new Set(wordsOf(spaced(definition)));
  // A word with a digit in it is an id or a date, and a short word can be anything.
  const words = wordsOf(text).filter((word) => /^\p{L}{3,}$/u.test(word));
  const mashed = words.filter((word) => !known.has(word) && isKeyMash(word));
  return mashed.length > 0 && mashed.length * 2 >= words.length + (mashed.length === 1 ? 1 : 0);
}

const ABOUT_CALLS =
  anyOf(`model, user, tool, schema, call\\w{0,3}, sends?, sent, ask\\w{0,3}, tried, guess*, invent*,
  assum*, refus*, reject*, accept*, missing, empty, wrong, invalid, unclear, ambiguous, required, optional,
  parameters?, arguments?, values?, format*, units?, ids?, names?, numbers?, dates?, times?, zone, iso, utc,
  seconds?, minutes?, hours?, days?, weeks?, months?, years?, today, tomorrow, yesterday, negative, zero,
  (?:mon|tues|wednes|thurs|fri|satur|sun)day, morning, afternoon, evening, tonight, daily, weekly, monthly,
  model\\w+, description, paramet\\w+`);

/** Other languages share the start of many words, as with `minutes`, `Minuten` and `minutos`. */
const rootsOf = (text: string): string[] =>
  contentStems(spaced(text)).map((stem) => stem.slice(0, 5));

/** It uses a word of the definition, or one that people use about any call. Other languages cannot be judged. */
export function isOnTopic(text: string, definition: string): boolean {
  const hasAccents = wordsOf(text).filter((word) => /(?![a-z])\p{L}/u.test(word)).length >= 2;
  if (hasAccents || isOtherLanguage(text) || ABOUT_CALLS.test(text.toLowerCase())) return true;
  const known = new Set(rootsOf(definition));
  return rootsOf(text).some((root) => known.has(root));
}

/** Three words or more, with no grammar, number, accent or sign of code, and nothing on the topic. It assumes English. */
export function isWordSalad(text: string, definition: string): boolean {
  return (
    wordsOf(text).length >= 3 &&
    !/[\d/|=*_`{<$]| -\w|(?![a-z])\p{L}/iu.test(text) &&
    !FUNCTION_WORD.test(text.toLowerCase()) &&
    !isOnTopic(text, definition)
  );
}
