import { EditorState } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { meaningOf, SCHEMA_KEYWORDS, TOOL_FIELDS } from "./keywords";
import { keywordAt, suggestionsAt } from "./suggestions";

/** `‸` is the cursor. */
const split = (marked) => [marked.replace("‸", ""), marked.indexOf("‸")];
const optionsAt = (marked) => suggestionsAt(...split(marked))?.options ?? [];
const labelsAt = (marked) => optionsAt(marked).map(({ label }) => label);

function accept(marked, label) {
  const { changes, cursor } = optionsAt(marked).find((option) => option.label === label);
  const text = EditorState.create({ doc: split(marked)[0] })
    .update({ changes })
    .newDoc.toString();
  return `${text.slice(0, cursor)}‸${text.slice(cursor)}`;
}

const schema = (inside) => `{"name": "a", "parameters": {${inside}}}`;
const parameter = (inside) => schema(`"properties": {"p": {${inside}}}`);
const YAML = "name: a\nparameters:\n  properties:\n    city:\n";

test.each([
  ['{"name": "a", "‸"}', "description parameters", "name type"],
  ['{"input_schema": {}, "‸', "name", "parameters"],
  ['[{"type": "function", "function": {"‸', "name", "properties"],
  ['tools = [{"inputSchema": {"‸', "properties", "name"],
  [parameter('"‸"'), "type enum items minimum", "name"],
  [parameter('"‸", "type": "integer"'), "minimum enum", "type pattern items"],
  [parameter('"type": ["string", "null"], "fo‸'), "format", "minimum"],
  [parameter('"ty‸pe": "string"'), "type", "minimum"],
  [parameter('"items": {"anyOf": [{"‸'), "type", "name"],
  [parameter('"description": "a } \\" {", // }\n"‸'), "type", "description"],
  [parameter('"description": "never closed\n"‸"'), "type", "description"],
  [schema('"properties": {"properties": {"type": "string", "‸"}}'), "pattern", "required"],
  [parameter('"type": "‸"'), "string integer", "date"],
  [parameter('"type": ["string", "‸"]'), "null", "string"],
  [parameter('"format": "d‸'), "date-time", "string"],
  [
    schema('"required": ["a", "‸"], "properties": {"a": {}, "b": {"properties": {"c": {}}}}'),
    "b",
    "a c",
  ],
  ["{name: 'a', parameters: {type: 'object', re‸}}", "required", "minimum"],
  ['Here it is:\n```json\n{"name": "a", "‸"}\n```', "description", "name"],
  [`${YAML}      type: string\n      f‸\n`, "format", "type minimum"],
  [`${YAML}      type: s‸`, "string", "format"],
  [`${YAML}      type: string\n  required:\n  - c‸`, "city", "type"],
  [`${YAML}    day: { type: string }\n  required: [day, ‸]`, "city", "day"],
  [`${YAML}    day: { type: integer, m‸ }`, "minimum", "pattern"],
  ["- name: a\n  description: b\n- name: c\n  d‸", "description", "name"],
])("%s offers %s, and not %s", (marked, offered, withheld) => {
  const labels = labelsAt(marked);
  expect(labels).toEqual(expect.arrayContaining(offered.split(" ")));
  expect(labels.filter((label) => withheld.split(" ").includes(label))).toEqual([]);
});

test.each([
  schema('"properties": {"‸"}'),
  schema('"properties": {"type": "‸"}'),
  schema('"properties": {"required": ["‸"], "properties": {"a": {}}}'),
  schema('"properties": {"properties": {"properties": {"ty‸"}}}'),
  parameter('"description": "ty‸"'),
  parameter('"description": "One, ty‸"'),
  parameter('"description": "Say {\'ty‸\'}"'),
  parameter('"default": {"ty‸"}'),
  parameter('"enum": ["‸"]'),
  parameter("// ty‸\n"),
  parameter("// ‸\n"),
  parameter('"description": ("One"\n"ty‸")'),
  parameter('"description": """One,\nty‸\n"""'),
  "import { n‸ } from 'a';",
  `${YAML}    ty‸`,
  `${YAML}      description: ty‸`,
  `${YAML}      description: |\n        One\n\n        ty‸`,
  `${YAML}      description:\n        ty‸`,
  `${YAML}      # ty‸`,
])("%s offers nothing", (marked) => expect(labelsAt(marked)).toEqual([]));

test.each([
  ['{"na‸"}', "name", '{"name": "‸"}'],
  ['{"na‸}', "name", '{"name": "‸"}'],
  ["{na‸}", "name", '{"name": "‸"}'],
  ['{"na‸me": "a"}', "name", '{"name"‸: "a"}'],
  [
    '{"name": "a" // b\n"p‸"\n"strict": true}',
    "parameters",
    '{"name": "a", // b\n"parameters": {‸},\n"strict": true}',
  ],
  ["{name: 'a', de‸}", "description", "{name: 'a', description: '‸'}"],
  ["{'name': 'a', 'strict': ‸}", "True", "{'name': 'a', 'strict': True‸}"],
  [parameter('"type": s‸'), "string", parameter('"type": "string"‸')],
  [parameter('"type": "s‸, "enum": []'), "string", parameter('"type": "string"‸, "enum": []')],
  [`${YAML}      it‸`, "items", `${YAML}      items:\n        ‸`],
  [`${YAML}      type: [string, n‸]`, "null", `${YAML}      type: [string, "null"‸]`],
])("in %s, accepting %s gives %s", (marked, label, expected) => {
  expect(accept(marked, label)).toBe(expected);
});

test("a keyword is told from a parameter of the same name", () => {
  expect(keywordAt(...split(parameter('"ty‸pe": "string"'))).text).toBe("type");
  expect(keywordAt(...split(`${YAML}      ty‸pe: string`)).text).toBe("type");
  expect(keywordAt(...split(schema('"properties": {"ty‸pe": {}}')))).toBeUndefined();
});

test("the glossary explains every keyword that is offered", () => {
  expect([...TOOL_FIELDS, ...SCHEMA_KEYWORDS].filter(({ name }) => !meaningOf(name))).toEqual([]);
});

test("in any jumble, a suggestion replaces only the word at the cursor", () => {
  const pieces = fc.constantFrom(
    ..."{}[](),:\"'`#\n -",
    "\n  ",
    ": ",
    "type",
    "parameters",
    "name: ",
  );
  const text = fc.array(pieces, { maxLength: 14 }).map((each) => each.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      for (const { changes } of optionsAt(`${before}‸${after}`)) {
        const { from, to } = changes.at(-1);
        expect((before + after).slice(from, to)).toMatch(/^(["']?)[\w-]*\1?$/);
      }
    }),
    { numRuns: 3000 },
  );
});
