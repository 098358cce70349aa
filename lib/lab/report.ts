import { countBy, intersection, uniq } from "es-toolkit";
import { count, listOf, percent } from "../checker/wording";
import { accuracyOf, comparisonsOf, type Accuracy, type Comparison, type Marks } from "./accuracy";
import { variantsOf, type Experiment } from "./experiment";
import type { Offer } from "./model/model";
import type { Trial } from "./plan";
import type { Result } from "./run";

/** Providers allow no brackets in a name, so these cannot be tools. */
const NO_TOOL = "(no tool)";
const SEVERAL = "(several)";
const UNKNOWN = "(unknown tool)";
const WITHHELD = "(withheld call)";

export type Miss = Pick<Result, "text" | "calls"> & {
  request: string;
  expected: string;
  chosen: string;
  times: number;
};

/** Its choices are counted on the trials that every variant answered. Its calls and misses are all its own. */
export type VariantReport = Accuracy & {
  /** The trials in which the tool whose description varies was called, rightly or not. */
  picked: number;
  calls: number;
  validCalls: number;
  confusion: { expected: string; chosen: string; times: number }[];
  /** Wrong choices, and right ones with invalid arguments. Those that are alike are one entry. */
  misses: Miss[];
  /** Its trials that have no result. */
  unanswered: number;
  /** Its choices that are not counted, because another variant has none for the same trial. */
  unmatched: number;
};

export type Report = {
  planned: number;
  answered: number;
  variants: VariantReport[];
  comparisons: Comparison[];
};

/** `slot` is what the variants' trials of one request and one repeat share. */
type Answer = Omit<Miss, "times"> & { position: number; slot: string };

/** Several calls to one tool are one choice, as when a request names two cities. */
function choiceIn({ calls }: Result, offers: Offer[]): string {
  const [name, other] = uniq(calls.map((call) => call.name));
  if (name === undefined) return NO_TOOL;
  if (other !== undefined) return SEVERAL;
  // It counts as wrong, or a variant would gain by breaking its calls on the hard requests.
  if (name === "" && calls[0]?.isWithheld) return WITHHELD;
  return offers.some((offer) => offer.name === name) ? name : UNKNOWN;
}

const isRight = ({ expected, chosen }: Answer): boolean => expected === chosen;

/**
 * Hard requests are the likeliest to go unanswered, so a variant that misses them would look better.
 * One with no answers yet takes nothing from the others.
 */
function inCommon(byVariant: Answer[][]): Answer[][] {
  const [first = [], ...others] = byVariant
    .filter((answers) => answers.length > 0)
    .map((answers) => answers.map(({ slot }) => slot));
  const slots = new Set(others.reduce((common, each) => intersection(common, each), first));
  return byVariant.map((answers) => answers.filter(({ slot }) => slots.has(slot)));
}

function withTimes<Item>(
  items: Item[],
  likeness: (item: Item) => unknown,
): (Item & { times: number })[] {
  const keyOf = (item: Item): string => JSON.stringify(likeness(item));
  const times = countBy(items, keyOf);
  const distinct = new Map(items.map((item) => [keyOf(item), item]));
  return [...distinct].map(([key, item]) => ({ ...item, times: times[key] ?? 0 }));
}

function missesIn(answers: Answer[]): Miss[] {
  const missed = answers
    .filter((answer) => !isRight(answer) || answer.calls.some(({ isValid }) => isValid === false))
    .toSorted((a, b) => a.position - b.position)
    .map(({ request, expected, chosen, text, calls }) => ({
      request,
      expected,
      chosen,
      text,
      calls,
    }));
  return withTimes(missed, ({ request, expected, calls }) => [request, expected, calls]);
}

function validityOf(answers: Answer[]): Pick<VariantReport, "calls" | "validCalls"> {
  const judged = answers
    .flatMap(({ calls }) => calls)
    .filter(({ isValid }) => isValid !== undefined);
  return { calls: judged.length, validCalls: judged.filter(({ isValid }) => isValid).length };
}

/** Only trials with a result count, so a failed request is never a wrong choice. */
export function reportOn(
  experiment: Experiment,
  offers: Offer[],
  trials: Trial[],
  results: ReadonlyMap<string, Result>,
): Report {
  const { requests, repeats, tool } = experiment;

  function answersTo({ id, request: position, repeat }: Trial): Answer[] {
    const [result, request] = [results.get(id), requests[position]];
    if (!result || !request) return [];
    const choice = { expected: request.expected ?? NO_TOOL, chosen: choiceIn(result, offers) };
    return [
      { ...result, ...choice, request: request.text, position, slot: `${position} ${repeat}` },
    ];
  }

  function marksOf(name: string, answers: Answer[]): Marks {
    const byRequest = requests.map((): boolean[] => []);
    for (const answer of answers) byRequest[answer.position]?.push(isRight(answer));
    return { name, byRequest };
  }

  const names = variantsOf(experiment, offers).map(({ name }) => name);
  const all = names.map((_, index) =>
    trials.filter(({ variant }) => variant === index).flatMap(answersTo),
  );
  const counted = inCommon(all);

  const variants = names.map((name, index): VariantReport => {
    const [own = [], compared = []] = [all[index], counted[index]];
    return {
      ...accuracyOf(marksOf(name, compared)),
      picked: compared.filter(({ calls }) => calls.some((call) => call.name === tool)).length,
      ...validityOf(own),
      confusion: withTimes(
        compared.map(({ expected, chosen }) => ({ expected, chosen })),
        (pair) => pair,
      ),
      misses: missesIn(own),
      unanswered: requests.length * repeats - own.length,
      unmatched: own.length - compared.length,
    };
  });
  return {
    planned: trials.length,
    answered: trials.filter(({ id }) => results.has(id)).length,
    variants,
    comparisons: comparisonsOf(names.map((name, index) => marksOf(name, counted[index] ?? []))),
  };
}

export function describeVariant(variant: VariantReport, tool: string): string {
  const { picked, answered, calls, validCalls, unanswered, unmatched } = variant;
  const uncounted = [
    unanswered > 0 && `${count(unanswered, "call")} with no answer`,
    unmatched > 0 && `${count(unmatched, "choice")} where another variant has none`,
  ].filter((each) => each !== false);
  return [
    tool && answered > 0 && `${tool} was picked in ${picked} of ${answered}.`,
    calls > 0 &&
      `Arguments were valid in ${validCalls} of ${calls} calls (${percent(validCalls / calls)}).`,
    uncounted.length > 0 && `Left out of the accuracy: ${listOf(uncounted)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
