import { z } from "zod";
import { validatorFor } from "../../checker/calls/validate";
import { id, json, prose } from "../../exercises/base-spec";

const base = { id, caption: prose };

const actor = z.enum(["user", "program", "model", "service"]);

const cycle = z.strictObject({
  ...base,
  kind: z.literal("cycle"),
  steps: z
    .array(z.strictObject({ from: actor, to: actor, title: prose, text: prose, message: prose }))
    .min(2),
});

const annotated = z
  .strictObject({
    ...base,
    kind: z.literal("annotated"),
    code: prose,
    parts: z.array(z.strictObject({ quote: prose, label: prose, text: prose })).min(2),
  })
  .superRefine(({ code, parts }, context) => {
    let end = 0;
    parts.forEach(({ quote }, index) => {
      const start = code.indexOf(quote);
      if (code.split(quote).length !== 2 || start < end) {
        const message = "must occur exactly once in the code, after the part before it";
        context.addIssue({ code: "custom", path: ["parts", index, "quote"], message });
      }
      end = start + quote.length;
    });
  });

const calls = z
  .strictObject({
    ...base,
    kind: z.literal("calls"),
    schema: z.record(z.string(), json),
    calls: z
      .array(
        z.strictObject({
          arguments: json,
          outcome: z.enum(["accepted", "refused", "wrong"]),
          note: prose,
        }),
      )
      .min(2),
  })
  .superRefine((figure, context) => {
    const validate = validatorFor(figure.schema);
    figure.calls.forEach((call, index) => {
      const [refusal] = validate(call.arguments);
      if ((refusal !== undefined) === (call.outcome === "refused")) return;
      const message = refusal
        ? `the schema refuses it: ${refusal.reason}`
        : "the schema accepts it";
      context.addIssue({ code: "custom", path: ["calls", index, "outcome"], message });
    });
  });

const transcript = z.strictObject({
  ...base,
  kind: z.literal("transcript"),
  turns: z
    .array(
      z.strictObject({
        who: z.enum(["user", "model", "call", "result"]),
        text: prose,
        note: prose.optional(),
      }),
    )
    .min(2),
});

const results = z
  .strictObject({
    ...base,
    kind: z.literal("results"),
    variants: z
      .array(
        z.strictObject({
          name: prose,
          marks: z.string().regex(/^[RW ]+$/),
          remark: prose.optional(),
        }),
      )
      .min(1),
  })
  .refine(
    ({ variants }) => new Set(variants.map(({ marks }) => marks.match(/\w/g)?.length)).size === 1,
    { path: ["variants"], message: "must each have one mark for every request" },
  );

export const figureSpec = z.discriminatedUnion("kind", [
  cycle,
  annotated,
  calls,
  transcript,
  results,
]);

export type Figure = z.output<typeof figureSpec>;
export type FigureOf<Kind extends Figure["kind"]> = Extract<Figure, { kind: Kind }>;
