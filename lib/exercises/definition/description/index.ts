import type { Brief } from "../../../checker/meaning/brief";
import type { Facet } from "../../../checker/prose/facets";
import { anyOf } from "../../../checker/prose/words";
import type { Subject } from "../../../checker/rules/rule";
import type { Verdict } from "../../result";
import { judgeFacets } from "../facet-verdict";

export const PARTS = ["what", "returns", "when", "when-not"] as const;
export type Part = Facet;

/** `strays` are sentences that are about something else, or that contradict the rest. */
export type DescriptionVerdicts = Record<Part, Verdict> & { strays: Verdict[] };

const wordsIn = (phrases: string[]): RegExp =>
  anyOf(phrases.map((each) => `${each.replace(/[^\w ]/g, "")}*`).join(","));

export function judgeDescription(
  subject: Subject,
  { job, neighbours }: Brief,
): DescriptionVerdicts {
  const topic = {
    action: wordsIn(job.verbs),
    thing: wordsIn(job.things),
    situation: wordsIn([...job.verbs, ...job.things]),
    neighbour: wordsIn(neighbours.flatMap(({ verbs }) => verbs)),
  };
  return { ...judgeFacets(subject, topic), strays: [] };
}
