import { z } from "zod";
import { text } from "../answers";
import { baseOf, json, prose, type Format } from "../base-spec";
import { phrase } from "../definition/job-spec";

const tool = z.strictObject({
  name: prose,
  description: prose,
  parameters: z.record(z.string(), json),
});

const expectedValue = z
  .strictObject({
    /** Compared without regard to letter case, the order of a list or a timestamp's offset. */
    oneOf: z.array(json).default([]),
    /** For a value that a program made, such as a cursor. */
    sameCase: z.literal(true).optional(),
    /** For free text: words of which it must hold one. */
    mentions: z.array(phrase).min(1).optional(),
    optional: z.boolean().default(false),
    because: prose,
  })
  .refine(
    ({ oneOf, mentions }) => oneOf.length > 0 || mentions,
    "needs right values (`oneOf`) or words to look for (`mentions`)",
  );

const STARTER = '{\n  "name": "",\n  "arguments": {}\n}';

const callSpec = z
  .strictObject({
    ...baseOf("call", text),
    tools: z.array(tool).min(1),
    /** What the model knows besides the request, such as today's date. */
    context: prose.optional(),
    request: prose,
    expect: z.strictObject({
      tool: prose,
      because: prose,
      /** Keyed by dotted path. */
      arguments: z.record(z.string(), expectedValue),
    }),
    starter: prose.default(STARTER),
    solution: prose,
  })
  .refine(({ tools, expect }) => tools.some(({ name }) => name === expect.tool), {
    path: ["expect", "tool"],
    message: "names none of the tools",
  });

export type CallExercise = z.output<typeof callSpec>;
export type ExpectedValue = z.output<typeof expectedValue>;

export const callFormat: Format<CallExercise> = {
  spec: callSpec,
  gradingData: ({ tools, expect }) => [tools, expect],
  // Reading a call needs much code that no other user of the spec does.
  impliedAnswers: async (exercise) => (await import("./right-calls")).rightCalls(exercise),
  keyFaults: async (exercise) => (await import("./tool-faults")).toolFaults(exercise),
};
