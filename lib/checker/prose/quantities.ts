import { anyOf } from "./words";

export type Unit = "milliseconds" | "seconds" | "minutes" | "hours" | "days" | "weeks";

const UNIT_WORDS: [Unit, RegExp][] = [
  ["milliseconds", anyOf("ms, millis, milliseconds?")],
  ["seconds", anyOf("secs?, seconds")],
  ["minutes", anyOf("mins?, minutes?")],
  ["hours", anyOf("h, hrs?, hours?")],
  ["days", anyOf("days?")],
  ["weeks", anyOf("weeks?")],
];

export function unitIn(text: string): Unit | undefined {
  return UNIT_WORDS.find(([, words]) => words.test(text))?.[0];
}

const NUMBER_WORDS = new Map(
  Object.entries({
    zero: 0,
    one: 1,
    two: 2,
    three: 3,
    four: 4,
    five: 5,
    six: 6,
    seven: 7,
    eight: 8,
    nine: 9,
    ten: 10,
    eleven: 11,
    twelve: 12,
    fourteen: 14,
    fifteen: 15,
    twenty: 20,
    thirty: 30,
    forty: 40,
    fifty: 50,
    sixty: 60,
    seventy: 70,
    eighty: 80,
    ninety: 90,
  }),
);

const NUMBER_WORD = `(?:${[...NUMBER_WORDS.keys()].join("|")})\\b`;
const SPELLED = new RegExp(
  `\\b(?:${NUMBER_WORD}|a(?= (?:hundred|thousand|dozen)))(?:[ -](?:hundred|thousand|dozen)(?: (?:and )?${NUMBER_WORD})?|(?<=ty)[ -]${NUMBER_WORD})*`,
  "g",
);
const MULTIPLES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000 }));

function valueOf(spelled: string): number {
  return spelled
    .split(/[ -]/)
    .reduce(
      (sum, word) =>
        MULTIPLES.has(word)
          ? (sum || 1) * (MULTIPLES.get(word) ?? 1)
          : sum + (NUMBER_WORDS.get(word) ?? 0),
      0,
    );
}

/** Rewrites "thirty", "an hour" and "half an hour" with digits. Takes normalised text. */
export function withDigits(text: string): string {
  return text
    .replace(/\b(?:an|one) hour and a half\b/g, "90 minutes")
    .replace(/\b(?:half an|a half)[ -]hour\b/g, "30 minutes")
    .replace(/\b(?:a )?quarter(?: of an)? hour\b/g, "15 minutes")
    .replace(/\ban? (?:full |whole |single )?(hour|day|week|month|year)\b/g, "1 $1")
    .replace(/(?<=\d),(?=\d{3}\b)|(?<=\b\d{1,3}) (?=000\b)/g, "")
    .replace(SPELLED, (spelled) => String(valueOf(spelled)));
}

/** A number and the word after it, for use inside other patterns. */
export const QUANTITY = /(?<![\w:.-])(-?\d+(?:\.\d+)?)(?![\d:/]|-\d|\.\d)(?:[ -]?([a-z]+))?/;
