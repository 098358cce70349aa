import { mapValues } from "es-toolkit";
import type { Brief } from "../../../checker/meaning/brief";
import { readDescription, type Reading } from "../../../checker/meaning/read-description";
import type { Subject } from "../../../checker/rules/rule";
import type { Verdict } from "../../result";
import { about } from "./evidence";
import { judgeReturns } from "./returns";
import { spareStatementFor } from "./spare";
import { judgeDoubts, judgeStrays } from "./strays";
import { judgeWhat } from "./what";
import { judgeWhen } from "./when";
import { judgeWhenNot } from "./when-not";

export const PARTS = ["what", "returns", "when", "when-not"] as const;
export type Part = (typeof PARTS)[number];

/** `strays` are sentences that are about something else, or that contradict the rest. */
export type DescriptionVerdicts = Record<Part, Verdict> & { strays: Verdict[]; reading: Reading };

const JUDGES: Record<Part, (reading: Reading) => Verdict> = {
  what: judgeWhat,
  returns: judgeReturns,
  when: judgeWhen,
  "when-not": judgeWhenNot,
};

const SAYS: Record<Part, string> = {
  what: "what the tool does",
  returns: "what comes back",
  when: "when to use the tool",
  "when-not": "when not to use the tool",
};

function readingOf({ tool, parameters }: Subject, brief: Brief): Reading {
  const names = parameters.flatMap(({ name, choices = [] }) => [name, ...choices.map(String)]);
  return readDescription(tool.description, { name: tool.name, parameters: names }, brief);
}

export function judgeDescription(subject: Subject, brief: Brief): DescriptionVerdicts {
  const { description, pointers } = subject.tool;
  const reading = readingOf(subject, brief);
  const placed = (verdict: Verdict): Verdict => ({
    ...verdict,
    pointer: pointers.description,
    // With nothing written there is no reading to dispute.
    ...(description.trim() === "" && { disputable: false }),
  });
  const found = mapValues(JUDGES, (judge) => judge(reading));
  const quoted = Object.values(found).map(({ quote }) => quote);
  const spare = reading.statements.filter(({ sentence }) => !quoted.includes(sentence));
  const verdicts = mapValues(found, (verdict, part) => {
    const trace = verdict.quote === undefined ? spareStatementFor(part, spare) : undefined;
    const judged = trace
      ? about(trace, "unsure", `may say ${SAYS[part]}, though not outright.`)
      : verdict;
    if (judged.status !== "unsure") return placed(judged);
    const { quote = brief.model?.description } = JUDGES[part]({
      ...reading,
      statements: reading.model,
    });
    return placed({ ...judged, model: quote });
  });
  return {
    ...verdicts,
    strays: [
      ...judgeStrays(description, reading),
      ...judgeDoubts(Object.values(verdicts), description),
    ].map(placed),
    reading,
  };
}
