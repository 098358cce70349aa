import type { Brief } from "../../checker/meaning/brief";
import type { Inspection } from "./inspect";
import type { Demand, WrittenBrief } from "./requirement-spec";

/** What an answer to a `schema` or `fill` exercise is held against. */
export type AnswerKey = { demands: Demand[]; solution: Inspection; brief?: WrittenBrief };

/** Every text that is known to be about this tool. */
export function worldOf({ solution, brief }: AnswerKey): string[] {
  const jobs = brief ? [brief, ...brief.neighbours] : [];
  return [
    ...[solution.tool, ...solution.parameters].flatMap(({ name, description }) => [
      name,
      description,
    ]),
    ...solution.parameters.flatMap(({ choices = [] }) => choices.map(String)),
    ...jobs.flatMap((job) => [
      job.does,
      ...job.verbs,
      ...job.things,
      ...job.requests,
      ...job.returns,
    ]),
    ...Object.values(brief?.parameters ?? {}).flat(),
  ];
}

/** The brief as a workshop has it. A spec refuses a file that needs one and has none. */
export function briefOf({ solution, brief }: AnswerKey): Brief {
  if (!brief) throw new Error("The exercise has no brief.");
  const { does, verbs, things, requests, returns, words, neighbours, unserved } = brief;
  return {
    job: { does, verbs, things, requests, returns, words },
    neighbours,
    unserved,
    background: solution.parameters.map(({ description }) => description),
    model: solution.tool,
  };
}
