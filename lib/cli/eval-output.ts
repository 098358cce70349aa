import { count, listOf, percent, quote } from "../checker/wording";
import { describeComparison } from "../lab/accuracy";
import { describeVariant, type Miss, type Report, type VariantReport } from "../lab/report";
import { printable } from "./input";

/** A log gets a line for each tenth, where a terminal has one line that is rewritten. */
const STEPS_IN_A_LOG = 10;

type ProgressLine = { advance: () => void; say: (text: string) => void; end: () => void };

export function progressLine(planned: number, done: number): ProgressLine {
  const { stderr } = process;
  const clear = (): unknown => stderr.isTTY && stderr.write("\r\x1b[K");
  const stepAt = (answered: number): number => Math.floor((STEPS_IN_A_LOG * answered) / planned);
  let answered = done;
  return {
    advance() {
      answered += 1;
      clear();
      if (stderr.isTTY) stderr.write(`${answered} of ${planned} answered`);
      else if (stepAt(answered) > stepAt(answered - 1))
        console.error(`${answered} of ${planned} answered`);
    },
    say(text) {
      clear();
      console.error(printable(text));
    },
    end: clear,
  };
}

function missLine({ request, expected, chosen, times, calls }: Miss): string {
  const reasons = calls
    .filter(({ isValid }) => isValid === false)
    .map(({ reason }) => ` ${reason}`);
  const choice =
    expected === chosen ? "invalid arguments" : `expected ${expected}, chose ${chosen}`;
  return `  miss  ${quote(request)}: ${choice}${times > 1 ? ` (${times} times)` : ""}.${reasons.join("")}`;
}

function variantLines(variant: VariantReport, tool: string): string[] {
  const { name, share, low, high, right, answered, confusion, misses } = variant;
  return [
    answered === 0
      ? `${name}: no answers to count`
      : `${name}: ${percent(share)} (95% interval ${percent(low)} to ${percent(high)}), ${right} of ${answered} right`,
    `  ${describeVariant(variant, tool)}`,
    ...confusion.map(
      ({ expected, chosen, times }) => `  ${`${times}`.padStart(4)}  ${expected} -> ${chosen}`,
    ),
    ...misses.map(missLine),
    "",
  ];
}

export function asText({ variants, comparisons }: Report, tool: string): string {
  return [
    ...variants.flatMap((each) => variantLines(each, tool)),
    ...comparisons.map(describeComparison),
  ]
    .join("\n")
    .trimEnd();
}

export function unfinishedLine(
  { planned, answered, variants }: Report,
  resumable: boolean,
): string {
  const each = variants
    .filter(({ unanswered }) => unanswered > 0)
    .map(({ name, unanswered }) => `${unanswered} of “${name}”`);
  const whose = variants.length > 1 ? ` (${listOf(each)})` : "";
  const how = resumable
    ? "Run this again to resume."
    : "With --results FILE, a run can be resumed.";
  return `Unfinished: ${count(planned - answered, "call")} had no answer${whose}, and no choice was counted for them. ${how}`;
}
