import { expect, test } from "vitest";
import { check } from "../check";
import { read } from "../read/read";
import { TARGETS } from "../targets";
import { convert } from "./convert";
import { NOTATIONS, written } from "./notations";

const AWKWARD = {
  name: "1st.book table",
  description: "Books a table.",
  annotations: { readOnlyHint: false },
  inputSchema: {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    properties: {
      guests: { type: "integer", exclusiveMinimum: 0, description: "How many" },
      "seat[kind]": { type: ["string", "null"], enum: ["bar", "garden", null] },
      host: { $ref: "#/$defs/person", description: "Who pays." },
      place: { type: "array", items: [{ type: "number" }, { type: "number" }] },
      terms: { oneOf: [{ const: "standard" }, { type: "integer", enum: [1, 2] }] },
      notes: { type: "array" },
    },
    required: ["guests"],
    anyOf: [{ required: ["host"] }, { required: ["place"] }],
    $defs: { person: { type: "object", properties: { site: { type: "string", format: "uri" } } } },
  },
};

const GOALS = Object.values(TARGETS).flatMap((target) =>
  (target.hasKnownStrict ? [false, true] : [false]).map((strict) => ({ target, strict })),
);
const converted = (tool, id, strict = false) => convert(tool, { target: TARGETS[id], strict });
const withValue = (value) => ({ name: "a", parameters: { type: "object", properties: { value } } });

test.each(GOALS)(
  "an awkward tool converts to $target.id (strict: $strict) and passes its check",
  async ({ target, strict }) => {
    const original = structuredClone(AWKWARD);
    const { output } = converted(AWKWARD, target.id, strict);
    const { findings } = check((await read(JSON.stringify(output))).document, { as: target.id });
    expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(AWKWARD).toEqual(original);
  },
);

test("a constraint that a target cannot hold moves into the description, and is listed", () => {
  const { output, changes } = converted(AWKWARD, "anthropic", true);
  expect(output.input_schema.properties.guests).toEqual({
    type: "integer",
    description: "How many. Greater than 0.",
  });
  expect(output.input_schema.description).toBe("Give at least one of these: host; place.");
  expect(changes.map(({ pointer }) => pointer)).toEqual(
    expect.arrayContaining([
      "/name",
      "/annotations",
      "/inputSchema/properties/guests/exclusiveMinimum",
    ]),
  );
});

test("OpenAI's strict mode gets null in both the type and the enum", () => {
  const { output, changes } = converted(
    withValue({ type: "string", enum: ["a"] }),
    "openai-responses",
    true,
  );
  expect(output.parameters.properties.value).toEqual({
    type: ["string", "null"],
    enum: ["a", null],
  });
  expect(changes.map(({ affectsCalls }) => affectsCalls)).toEqual([true, true]);
});

test.each([
  [{ type: ["string", "null"], enum: ["a", null] }, { type: "null" }],
  [{ type: "string", enum: ["a"], nullable: true }, { type: "null" }],
  [
    { type: ["string", "integer"], enum: ["a", 1] },
    { type: "integer", enum: [1] },
  ],
])("Anthropic's strict mode gets a branch for each type of %j", (value, second) => {
  const { output } = converted(withValue({ ...value, description: "Mood." }), "anthropic", true);
  expect(output.input_schema.properties.value).toEqual({
    description: "Mood.",
    anyOf: [{ type: "string", enum: ["a"] }, second],
  });
});

test.each([
  [withValue({ $ref: "#" }), "gemini", false, "`$ref`"],
  [withValue({ $ref: "#" }), "anthropic", true, "refers to itself"],
  [withValue({ type: "object" }), "openai-chat", true, "keys are not listed"],
  [withValue({ type: "str" }), "mcp", false, "not a JSON Schema type"],
])("case %# is refused with the reason", (tool, id, strict, reason) => {
  expect(converted(tool, id, strict).refusals[0].message).toContain(reason);
});

test.each(NOTATIONS)("what is written as %s reads back the same", async (notation) => {
  const tool = { ...AWKWARD, description: 'Says "true": null, or \\ é.\nThen false.' };
  expect((await read(written(tool, notation))).document.value).toEqual(tool);
});
