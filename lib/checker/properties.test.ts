import { inspect, isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { check } from "./check";
import { convert } from "./convert/convert";
import { written } from "./convert/notations";
import { damaged, definition, jumble } from "./generated.testing";
import { read } from "./read/read";
import { TARGETS } from "./targets";

/** Set FUZZ to a number, to try that many times as much with a new seed. */
const FUZZ = Number(process.env.FUZZ ?? 0);
const holds = (runs, arbitrary, predicate) =>
  fc.assert(
    fc.asyncProperty(arbitrary, predicate),
    FUZZ ? { numRuns: runs * FUZZ } : { numRuns: runs, seed: 1 },
  );

const WRITERS = {
  JSON: (value) => written(value, "json"),
  "minified JSON": (value) => JSON.stringify(value),
  "JSON with a BOM and CRLF": (value) => `\uFEFF${written(value, "json").replaceAll("\n", "\r\n")}`,
  "JSON in a fence": (value) => `\`\`\`json\n${written(value, "json")}\n\`\`\``,
  TypeScript: (value) => written(value, "typescript"),
  "JavaScript as Node prints it": (value) => inspect(value, { depth: null }),
  Python: (value) => written(value, "python"),
  YAML: (value) => stringify(value, { aliasDuplicateObjects: false }),
};

const GOALS = Object.values(TARGETS).flatMap((target) =>
  (target.hasKnownStrict ? [false, true] : [false]).map((strict) => ({ target, strict })),
);

const anyWriter = fc.constantFrom(...Object.values(WRITERS));
const inAnySyntax = fc.tuple(anyWriter, definition).map(([write, tool]) => write(tool));
const jumbledTool = fc.oneof(
  jumble,
  jumble.map((value) => ({ name: "a", parameters: { type: "object", properties: { value } } })),
);

function expectLocated({ message, line, column, from, to }, text) {
  expect(message).not.toMatch(/^$|undefined|\[object /);
  expect([line >= 1, column >= 1, from >= 0, from <= to, to <= text.length]).not.toContain(false);
}

/** In YAML, bare dots are a placeholder, curly quotes delimit and a no-break space can indent. */
const MEANS_MORE_IN_YAML = /(?:[:-] |^ *)(?:\.\.\.$|“)|(?:^ *|[:-])\u00A0/m;

test.each(Object.keys(WRITERS))("a definition written as %s reads back the same", (syntax) =>
  holds(200, definition, async (tool) => {
    const text = WRITERS[syntax](tool);
    fc.pre(syntax !== "YAML" || !MEANS_MORE_IN_YAML.test(text));
    // The library's own writer loses a line of nothing but spaces.
    fc.pre(syntax !== "YAML" || isDeepStrictEqual(parse(text), tool));
    const reading = await read(text);
    expect(reading.fault).toBeUndefined();
    expect(reading.document.value).toEqual(tool);
  }),
);

test.each([
  ["any characters", fc.string({ unit: "binary" })],
  ["a damaged definition", damaged(inAnySyntax)],
  ["keywords in any arrangement", jumbledTool.map((value) => JSON.stringify(value))],
])("%s: there is a located message, or findings and a conversion", (_, texts) =>
  holds(500, texts, async (text) => {
    const { fault, document } = await read(text);
    if (fault) return expectLocated(fault, text);
    for (const finding of check(document).findings) expectLocated(finding, text);
    for (const goal of GOALS) {
      const { output, refusals } = convert(document.value, goal);
      expect(output !== undefined || refusals.length > 0).toBe(true);
    }
  }),
);

test.each(GOALS)(
  "a definition converts to $target.id (strict: $strict) and passes its check, or is refused with a reason",
  (goal) =>
    holds(150, definition, async (tool) => {
      const before = JSON.stringify(tool);
      const { output, refusals } = convert(tool, goal);
      expect(JSON.stringify(tool)).toBe(before);
      if (refusals) return void expect(refusals[0].message).toMatch(/\w \w/);
      const { findings } = check((await read(JSON.stringify(output))).document, {
        as: goal.target.id,
      });
      expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
      const again = convert(output, goal);
      expect(again.changes.filter(({ affectsCalls }) => affectsCalls)).toEqual([]);
    }),
);
