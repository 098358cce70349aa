import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { isObject } from "../../checker/json";
import { code, count, listOf, quote } from "../../checker/wording";
import type { FieldFault } from "../../exercises/base-spec";
import { MAX_FAULTS } from "./content-error";

type Issue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "`true` or `false`",
  array: "a list, such as `[one, two]`",
  object: "a group of fields, each written as `name: value`",
};

const MISSING = "is missing.";
const EMPTY = "is empty.";

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "a group of fields";
  return typeof value === "string" ? quote(value) : code(String(value));
}

/** Most wrong types are text that YAML has read as something else. */
function notText(value: unknown): string {
  const remedy = "Put it in quotes or, if it has several lines, put `|` after the field's colon.";
  if (isObject(value))
    return `must be text, but YAML reads \`: \` and \`{\` as the start of fields. ${remedy}`;
  if (Array.isArray(value)) return `must be text, not a list. ${remedy}`;
  return `must be text, not ${describe(value)}. If you mean it as text, put it in quotes.`;
}

function notAmong(choices: readonly unknown[], value: unknown): string {
  const allowed = listOf(
    choices.map((choice) => code(String(choice))),
    "or",
  );
  return `must be ${allowed}, not ${describe(value)}.`;
}

/** Leaves to zod whatever has no plainer words. */
function plainWords(issue: Issue): string | undefined {
  const { input } = issue;
  if (input === undefined) return MISSING;
  if (input === null) return EMPTY;
  switch (issue.code) {
    case "invalid_type":
      if (issue.expected === "string") return notText(input);
      return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${describe(input)}.`;
    case "invalid_value":
      return notAmong(issue.values, input);
    case "too_small":
      if (issue.origin === "array" && Number(issue.minimum) > 1)
        return `needs at least ${count(Number(issue.minimum), "item")}.`;
      if (issue.origin === "array" || issue.origin === "string") return EMPTY;
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    default:
      return undefined;
  }
}

/** The field that was probably meant, in spite of a slip or another spelling. */
function meantBy(key: string, fields: string[]): string | undefined {
  const typed = key.toLowerCase();
  const nearest = closest(typed, fields);
  const slips = typed.length < 4 ? 1 : Math.max(2, typed.length / 3);
  return distance(typed, nearest.toLowerCase()) <= slips ? nearest : undefined;
}

/** Checks a value against its spec, and words each fault for the person who wrote the file. */
export function checkFields<Output>(
  value: unknown,
  spec: z.ZodType<Output>,
): { data?: Output; faults: FieldFault[] } {
  // A finished issue no longer knows its schema, so the allowed fields are noted on the way.
  const allowedBeside = new Map<string[], string[]>();
  const result = spec.safeParse(value, {
    error(issue) {
      if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject)
        allowedBeside.set(issue.keys, Object.keys(issue.inst.shape));
      return plainWords(issue);
    },
  });
  if (result.success) return { data: result.data, faults: [] };

  const misspelt = new Set<string>();
  const faults = result.error.issues.flatMap((issue): FieldFault[] => {
    if (issue.code !== "unrecognized_keys") return [{ at: issue.path, message: issue.message }];
    const fields = allowedBeside.get(issue.keys) ?? [];
    return issue.keys.slice(0, MAX_FAULTS + 1).map((key) => {
      const meant = fields.length > 0 ? meantBy(key, fields) : undefined;
      if (meant) misspelt.add([...issue.path, meant].join());
      const advice = meant
        ? `Did you mean ${code(meant)}?`
        : `The fields here are ${listOf(fields.map(code))}.`;
      return { at: [...issue.path, key], message: `is not a known field. ${advice}` };
    });
  });
  return {
    faults: faults.filter(({ at, message }) => message !== MISSING || !misspelt.has(at.join())),
  };
}
