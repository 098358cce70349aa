import { affirmedPart } from "./asides";
import { anyOf, memoized } from "./words";

/** A way of writing a date that a description asks for or shows. */
type DateForm = {
  written: string;
  /** A date in that form. */
  sample: string;
  isExample: boolean;
};

const PART = "(?:yyyy|yy|mm|dd)";
const TEMPLATE = new RegExp(
  String.raw`\b(?:(?:${PART}|m|d)([-/._ ])(?:mm|dd|m|d)\1(?:${PART}|d)|${PART}(?:mm|dd)${PART})(?:[T ]hh:mm(?::ss)?)?(?![a-z]{2})|%[ymd]([-/.]?)%[md]\2%[ymd]`,
  "gi",
);
const SAMPLE_PARTS: Record<string, string> = {
  yyyy: "2027",
  "%y": "2027",
  yy: "27",
  mm: "03",
  "%m": "03",
  m: "3",
  dd: "25",
  "%d": "25",
  d: "5",
  "hh:mm": "10:30",
  ss: "00",
  t: "T",
};

const NAMED_PARTS =
  /\b(year|month|day)(?: first)?(,? then |, |[-/.]| and )(?:the )?(month|day)(?:,? (?:and )?then |,? and |, |[-/.])(?:the )?(year|month|day)\b/gi;
const SEPARATOR = /\b(?:with|by|using) (?:forward )?(slashes|dots|spaces)\b/i;

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const IN_DIGITS =
  /\b\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?/g;
/** In "not before 1 May" the date is no example. */
const SHOWN = new RegExp(
  String.raw`(?<=\b(?:such as|like|e\.?g\.?|example|as)\W{1,3})(?:${MONTH} \d\d?(?:\w\w)?(?:,? \d{4})?|\d\d?(?:\w\w)? ${MONTH}(?: \d{4})?|(?:19|20)\d{6})\b`,
  "gi",
);

export const ISO_DATE = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])/;
export const NAMES_ISO = anyOf("iso, iso-?8601, rfc ?3339");

function templatesIn(text: string): DateForm[] {
  const fill = (template: string): string =>
    template
      .toLowerCase()
      .replace(/hh:mm|%[ymd]|yyyy|yy|mm|dd|ss|[mdt]/g, (part) => SAMPLE_PARTS[part] ?? part);
  const spelled = [...text.matchAll(NAMED_PARTS)].flatMap(
    ([written, first, joint = "", ...rest]) => {
      // "Day, month and year" may only say what a date holds.
      if (joint === ", " && !/^year/i.test(written)) return [];
      const mark = /^[/.]$/.test(joint) ? joint : "-";
      const parts = [first, ...rest].map((part = "") =>
        /^y/i.test(part) ? "yyyy" : part.charAt(0).repeat(2),
      );
      return { written, sample: fill(parts.join(mark)) };
    },
  );
  const [withMarks] = SEPARATOR.exec(text) ?? [];
  return [
    ...(text.match(TEMPLATE) ?? []).map((written) => ({ written, sample: fill(written) })),
    ...spelled,
    ...(withMarks ? [{ written: withMarks, sample: "2027/03/25" }] : []),
  ].map((form) => ({ ...form, isExample: false }));
}

/** Beside an ISO date, another form tells which day is meant: "9 March is 2027-03-09". */
function examplesIn(text: string): DateForm[] {
  return text.split(/(?<!e\.g)\. /).flatMap((sentence) => {
    const all = [...(sentence.match(IN_DIGITS) ?? []), ...(sentence.match(SHOWN) ?? [])];
    const iso = all.filter((each) => ISO_DATE.test(each) && each !== "1970-01-01");
    const areAlternatives = all.some((each) => sentence.includes(` or ${each}`));
    const shown =
      iso.length > 0 && !areAlternatives ? iso : all.filter((each) => each !== "1970-01-01");
    return shown.map((written) => ({ written, sample: written, isExample: true }));
  });
}

export const dateFormsIn = memoized((description): DateForm[] => {
  const text = affirmedPart(description);
  return [...templatesIn(text), ...examplesIn(text)];
});

const ASKS_FOR_TIME = /hh:mm|\b(?:date|day) and time|date-?time|\dT\d|\btimestamp/i;

export const asksForTime = (description: string): boolean =>
  ASKS_FOR_TIME.test(affirmedPart(description));

/** Whether the words ask for anything but a day written like 2027-03-25. */
export function asksForOtherDate(description: string): boolean {
  return (
    asksForTime(description) ||
    /\b(?:unix|epoch)\b/i.test(affirmedPart(description)) ||
    dateFormsIn(description).some(({ sample }) => ISO_DATE.exec(sample)?.[0] !== sample)
  );
}
