import { z } from "zod";
import { text } from "../answers";
import { baseOf, listWithIds, prose, type Format } from "../base-spec";
import { jobSpec, neighbourSpec, phrase } from "../definition/job-spec";
import { roleSpec } from "./parameters/spec";
import { faultsInSolution } from "./solution-faults";
import { faultsAcrossFields } from "./spec-faults";
import { stepSpec } from "./steps";
import { stepsFromBrief } from "./steps-from-brief";

const BLANK_TOOL = {
  name: "",
  description: "",
  parameters: { type: "object", properties: {}, required: [] },
};

function blankAnswer(tools: unknown[]): string {
  return JSON.stringify(tools.length === 1 ? BLANK_TOOL : tools.map(() => BLANK_TOOL), null, 2);
}

const fields = z.strictObject({
  ...baseOf("workshop", text),
  tools: z.array(jobSpec.extend({ parameters: z.array(roleSpec) })).min(1),
  neighbours: z.array(neighbourSpec).default([]),
  unserved: z.array(phrase).optional(),
  /** For the `size` check. */
  mostTokens: z.int().positive().optional(),
  steps: listWithIds(stepSpec, 1).optional(),
  starter: prose.optional(),
  solution: prose,
  hints: z.array(prose).default([]),
  explanation: prose.optional(),
});

const checked = fields.superRefine(
  (workshop, context) => {
    for (const fault of faultsAcrossFields(workshop))
      context.addIssue({ code: "custom", ...fault });
  },
  { when: () => true },
);

const workshopSpec = checked.transform((workshop) => ({
  ...workshop,
  steps: workshop.steps ?? stepsFromBrief(workshop),
  starter: workshop.starter ?? blankAnswer(workshop.tools),
}));

export type WorkshopExercise = z.output<typeof workshopSpec>;

export const workshopFormat: Format<WorkshopExercise> = {
  spec: workshopSpec,
  gradingData: (workshop) => [
    workshop.tools,
    workshop.neighbours,
    workshop.unserved,
    workshop.prompt,
    workshop.solution,
    workshop.mostTokens,
    workshop.steps.flatMap(({ lines }) => lines.map((line) => ({ ...line, label: "" }))),
  ],
  wordLists: ["verbs", "things", "returns", "words", "unserved", "requests"],
  furtherFaults: faultsInSolution,
};
