/** The values of the fields beside a tool's name and schema. */
import { memoize } from "es-toolkit";
import * as z from "zod/mini";
import { UnusableSchema, validatorFor } from "../calls/validate";
import { childPointer, isObject, parentOf, valueAt } from "../json";
import { invalidPlacesIn } from "../rules/schema-invalid";
import type { Tool } from "../tool";
import { code, listOf, literal } from "../wording";
import type { Form } from "./forms";
import type { Violation, RatedViolation } from "./target";

const OUTPUT_SCHEMAS = ["outputSchema", "output_schema", "responseJsonSchema"];

const TYPES_IN_WORDS: Record<string, string> = {
  boolean: "`true` or `false`, without quotes",
  string: "a string",
  array: "a list",
  object: "an object",
  record: "an object",
};

const shapeOf = memoize(({ fields }: Form) => z.partial(z.object(fields)));

function wantedBy(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_type") return TYPES_IN_WORDS[issue.expected] ?? issue.expected;
  if (issue.code !== "invalid_value") return "one of the values that its reference lists";
  return listOf(
    issue.values.map((value) => literal(String(value))),
    "or",
  );
}

function wrongValues({ definition, pointers }: Tool, form: Form): Violation[] {
  const issues = z.safeParse(shapeOf(form), definition).error?.issues ?? [];
  return issues.flatMap((issue): Violation[] => {
    const path = issue.path.map(String);
    const [within, name] = [childPointer("", ...path), code(path.join("."))];
    const [value, holder] = [valueAt(definition, within), valueAt(definition, parentOf(within))];
    const pointer = pointers.definition + within;
    const advice = `Write ${wantedBy(issue)}.`;
    if (value === undefined) return [{ pointer, what: `a tool with no ${name}`, advice }];
    if (value === null && isObject(holder))
      return [
        {
          pointer,
          what: `null as ${name}`,
          advice: "Leave the field out. In Python, dump it with `exclude_none=True`.",
          mend() {
            Reflect.deleteProperty(holder, path.at(-1) ?? "");
            return { message: `Left out ${name}, which was null.` };
          },
        },
      ];
    // Every target has a restriction that says so.
    if (within === "/description") return [];
    return [{ pointer, what: `${literal(value)} as ${name}`, advice }];
  });
}

function invalidOutputSchemas({ definition, pointers }: Tool, { fields }: Form): Violation[] {
  return OUTPUT_SCHEMAS.filter((key) => key in fields).flatMap((key) =>
    invalidPlacesIn(definition[key], childPointer(pointers.definition, key)).map(
      ({ pointer, message }) => ({ pointer, what: `an invalid ${code(key)}`, advice: message }),
    ),
  );
}

function refusedExamples({ definition, pointers, schema }: Tool, { fields }: Form): Violation[] {
  const examples = "input_examples" in fields && definition.input_examples;
  if (!Array.isArray(examples)) return [];
  const validate = validatorFor(schema);
  try {
    return examples.flatMap((example, index) =>
      validate(example)
        // Whether a provider holds examples to a `format` is not published.
        .filter(({ keyword }) => isObject(example) && keyword !== "format")
        .slice(0, 1)
        .map(({ pointer, reason }) => ({
          pointer: childPointer(pointers.definition, "input_examples", index) + pointer,
          what: `an example that does not fit the schema (${reason})`,
          advice: "Change the example or the schema.",
        })),
    );
  } catch (error) {
    // An unusable schema is another rule's to report.
    if (error instanceof UnusableSchema) return [];
    throw error;
  }
}

export function fieldViolations(tool: Tool, form: Form): RatedViolation[] {
  return [wrongValues, invalidOutputSchemas, refusedExamples]
    .flatMap((find) => find(tool, form))
    .map((breach) => ({
      ...breach,
      rule: "provider-field",
      level: "refused",
      source: form.source,
    }));
}
