import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { definition, jumble } from "../generated.testing";
import { childPointer, isWithin } from "../json";
import { read } from "../read/read";
import { toolsIn } from "../tool";
import { asJson } from "./as-json";
import * as edits from "./edits";
import { sourceFor, TYPES } from "./keywords";
import { attempt, open } from "./open";
import { documentOf } from "./splice";

const valueOf = (text) => documentOf(text).value;
const toolOf = (text) => open(text).form.tools[0];
const membersOf = (text) => toolOf(text).members;
const rowOf = (text, index = 0) => membersOf(text).rows[index];
const schemaOf = (text) => toolsIn(valueOf(text))[0].schema;
const holding = (properties, rest = {}) =>
  JSON.stringify({ name: "t", parameters: { type: "object", properties, ...rest } }, null, 2);
const rename = (text, index, name) =>
  edits.renameParameter(text, membersOf(text), rowOf(text, index), name);

describe("every wrapper", () => {
  const schema = { type: "object", properties: { a: { type: "string" } } };
  const bare = { name: "t", parameters: schema };
  test.each(
    [
      bare,
      [bare],
      { type: "function", function: bare },
      { type: "function", ...bare },
      { name: "t", input_schema: schema },
      { result: { tools: [{ name: "t", inputSchema: schema }] } },
      { tools: [{ functionDeclarations: [bare] }] },
      { toolSpec: { name: "t", inputSchema: { json: schema } } },
    ].map((each) => [JSON.stringify(each)]),
  )("takes a parameter and a tool: %s", (text) => {
    expect([toolOf(text).kept, open(text).form.kept]).toEqual([[], []]);
    const added = rename(edits.addParameter(text, membersOf(text))[0], 1, "b");
    expect(Object.keys(schemaOf(added).properties)).toEqual(["a", "b"]);

    const [two, pointer] = edits.addTool(added, toolOf(added));
    const [first, second] = toolsIn(valueOf(two));
    expect(first.schema).toEqual(schemaOf(added));
    expect(second).toMatchObject({
      envelope: first.envelope,
      schema: { type: "object", properties: {} },
      pointers: { definition: pointer },
    });
  });

  test("Gemini's capitals, null and quoted numbers are kept up", () => {
    let text = JSON.stringify({
      name: "t",
      parameters: { type: "OBJECT", properties: { a: { type: "STRING" } } },
    });
    [text] = edits.setType(text, rowOf(text).shape, "integer");
    [text] = edits.addValue(text, rowOf(text).shape);
    text = edits.setNullable(text, rowOf(text).shape, true);
    expect(valueOf(text).parameters.properties.a).toEqual({
      type: "INTEGER",
      enum: ["1"],
      nullable: true,
    });
    expect(rowOf(text).shape).toMatchObject({ isNullable: true, kept: [] });
  });
});

test("what has no field is listed where it stands", () => {
  const text = holding(
    { a: { type: "integer", minimum: "5", maximun: 9 }, b: { anyOf: [] }, c: true },
    { required: ["a", "gone"], $defs: {} },
  );
  const keys = ({ kept }) => kept.map(({ key, json }) => key ?? json);
  expect(keys(rowOf(text).shape)).toEqual(["minimum", "maximun"]);
  expect(keys(rowOf(text, 1).shape)).toEqual(["anyOf"]);
  expect(rowOf(text, 2).unfit).toBe("true");
  expect(keys(toolOf(text))).toEqual(['"gone"', "$defs"]);
});

test("every value of any answer is in a field or said to be kept", () => {
  function leaves(value, pointer = "") {
    if (typeof value !== "object" || value === null) return [pointer];
    return Object.entries(value).flatMap(([key, each]) => leaves(each, childPointer(pointer, key)));
  }
  const ofMembers = (members) => [
    ...(members?.isClosed === undefined ? [] : [`${members.pointer}/additionalProperties`]),
    ...(members?.rows ?? []).flatMap((row) => [
      ...(row.isRequired ? [`${members.pointer}/required`] : []),
      ...(row.unfit ? [row.pointer] : ofShape(row.shape)),
    ]),
  ];
  const pointersOf = (...parts) => parts.flat().flatMap((part) => part?.pointer ?? []);
  const ofShape = (shape) => [
    ...pointersOf(shape.description, shape.settings, shape.values, shape.kept),
    ...(shape.type ? [`${shape.pointer}/type`] : []),
    ...(shape.isNullable ? [`${shape.pointer}/enum`] : []),
    ...(shape.items ? ofShape(shape.items) : []),
    ...ofMembers(shape.members),
  ];
  const answers = fc.oneof(
    definition,
    jumble.map((a) => ({ name: "t", parameters: { type: "object", properties: { a } } })),
    jumble.map((parameters) => ({ name: "t", parameters })),
  );
  fc.assert(
    fc.property(answers, (value) => {
      const tool = toolOf(JSON.stringify(value));
      const shown = [
        ...pointersOf(tool.name, tool.description, tool.strict, tool.kept),
        ...ofMembers(tool.members),
        `${tool.schemaPointer}/type`,
      ];
      expect(leaves(value).filter((leaf) => !shown.some((at) => isWithin(leaf, at)))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

describe("a name", () => {
  const text = holding({ a: {}, b: {}, c: {} }, { required: ["b", "a", "stray"] });

  test.each(["", "__proto__", "7", "a/b~"])("%j keeps its place and stays required", (name) => {
    const renamed = rename(text, 1, name);
    expect(renamed).toBe(text.replaceAll('"b"', JSON.stringify(name)));
    expect(rowOf(renamed, 1)).toMatchObject({ name, isRequired: true });
  });

  test("is refused if a sibling has it", () => expect(rename(text, 1, "a")).toBeUndefined());

  test("is listed once if `required` had it already", () => {
    expect(schemaOf(rename(text, 1, "stray")).required).toEqual(["a", "stray"]);
  });

  test("goes wherever its object's schema speaks of it, and nowhere else", () => {
    const named = (name, step) =>
      holding(
        {
          [name]: { type: "object", properties: { a: {} }, required: ["a"] },
          ab: { $ref: `#/properties/${step}`, enum: ["a"] },
          c: { items: { $ref: `#/properties/${step}/properties/a` } },
          d: { $ref: "#/properties/ab" },
        },
        {
          anyOf: [{ required: [name] }, { not: { required: ["c", name] } }],
          if: { properties: { [name]: { const: "a" } } },
          dependentRequired: { [name]: ["c"], c: [name] },
          dependentSchemas: { [name]: { properties: { [name]: {} } } },
          propertyOrdering: [name, "c"],
          $defs: { other: { required: ["a"] } },
        },
      );
    expect(rename(named("a", "a"), 0, "x/y #%")).toBe(named("x/y #%", "x~1y%20%23%25"));
    expect(rename(named("x/y #%", "x~1y%20%23%25"), 0, "a")).toBe(named("a", "a"));
  });

  test("leaves another tool's references alone", () => {
    const tool = (name) => holding({ [name]: {}, b: { $ref: `#/properties/${name}` } });
    expect(rename(`[${tool("a")}, ${tool("a")}]`, 0, "z")).toBe(`[${tool("z")}, ${tool("a")}]`);
  });
});

test("a value with a line break is kept, since a field of one line would drop it", () => {
  const text = holding({ a: { type: "string", enum: [",", "\r\n"], default: "\r\n" } });
  expect(rowOf(text).shape.kept.map(({ key }) => key)).toEqual(["enum", "default"]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["no-break spaces", (text) => text.replaceAll("  ", "\u00A0")],
  ["curly quotes", (text) => text.replace(/"(\w+)"/g, "“$1”")],
  ["a fence amid chat", (text) => `Here:\n\`\`\`json\n${text}\n\`\`\`\nBye {x}`],
])("an answer with %s is edited like any other", (_, respelt) => {
  function edited(text) {
    text = edits.write(text, toolOf(text).description, '```json\n{"a": "$&"}\n``` “😀” \\');
    text = rename(edits.addParameter(text, membersOf(text))[0], 0, "1/~");
    [text] = edits.removeParameter(text, membersOf(text), rowOf(text, 1));
    return valueOf(edits.addTool(text, toolOf(text))[0]);
  }
  const text = holding({ a: { type: "string" }, b: {} }, { required: ["a", "b"] });
  expect(edited(respelt(text))).toEqual(edited(text));
});

test.each([
  { type: "string", enum: ["x"], minLength: 1, default: "x", description: "d", title: "t" },
  { type: ["integer", "null"], enum: [1, null], minimum: 0 },
  { type: "number", default: 1.5, maximum: 2 },
  { type: "array", items: { type: "integer" }, minItems: 1 },
  { type: "object", properties: { x: {} }, required: ["x"], additionalProperties: false },
])("any changes of type that end at the first lose nothing: %j", (a) => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...TYPES), { maxLength: 4 }), (types) => {
      let [text, setAside] = [holding({ a }), []];
      for (const type of [...types, [a.type].flat()[0]]) {
        [text, setAside] = edits.setType(text, rowOf(text).shape, type, setAside);
        expect(rowOf(text).shape.kept.map(({ key }) => key)).toEqual(a.title ? ["title"] : []);
      }
      expect([schemaOf(text).properties.a, setAside]).toEqual([a, []]);
    }),
  );
});

test("null is let through by the type and the enum together", () => {
  const text = holding({ a: { type: "string", enum: ["x"] } });
  let nullable = edits.setNullable(text, rowOf(text).shape, true);
  expect(edits.setNullable(nullable, rowOf(nullable).shape, false)).toBe(text);
  [nullable] = edits.addValue(nullable, rowOf(nullable).shape);
  expect(schemaOf(nullable).properties.a).toEqual({
    type: ["string", "null"],
    enum: ["x", "", null],
  });
});

test("a removed parameter comes back whole, even if its name has been taken", () => {
  const text = holding({ a: { minimum: 1 }, b: {} }, { required: ["a"] }).replace(
    "1",
    "1.0 /* c */",
  );
  const [without, removed] = edits.removeParameter(text, membersOf(text), rowOf(text));
  expect(schemaOf(without)).toEqual({ type: "object", properties: { b: {} }, required: [] });
  const taken = rename(without, 0, "a");
  const [back] = edits.restoreParameter(taken, membersOf(taken), removed);
  expect(back).toContain("1.0 /* c */");
  expect(membersOf(back).rows).toMatchObject([
    { name: "a_2", isRequired: true },
    { name: "a", isRequired: false },
  ]);
});

test("an item comes back into a list, even if that has gone meanwhile", () => {
  const [, removed] = edits.removePart(holding({}, { required: ["x"] }), "/parameters/required/0");
  const [back] = edits.restorePart(holding({}), "/parameters/required", removed);
  expect(schemaOf(back).required).toEqual(["x"]);
});

test.each([
  ["1.", "number", "1"],
  ["-.50", "number", "-0.50"],
  ["007", "count", "7"],
  ["0", "count", "0"],
  ["9223372036854775807", "integer", "9223372036854775807"],
  ...["-", ".", "1e", "1e999", "1,5", "0x1", " "].map((typed) => [typed, "number", undefined]),
  ["1.5", "integer", undefined],
  ["-1", "count", undefined],
])("%j typed as a %s is written as %j", (typed, kind, source) => {
  expect(sourceFor(typed, kind)).toBe(source);
});

test("a note goes to the nearest field", () => {
  const { placeOf } = open(holding({ a: { type: "string" } }, { required: ["a"] })).form;
  const row = "/parameters/properties/a";
  expect(
    [`${row}/format`, `${row}/x/y`, "/parameters/required/0", "/parameters", "/x"].map(placeOf),
  ).toEqual([`${row}/format`, row, row, "/parameters/properties", ""]);
});

describe("opening", () => {
  test("an empty answer gives an empty tool", () => {
    expect(toolOf(" \n")).toMatchObject({ name: { text: "" }, members: { rows: [] } });
    expect(open("", true).form.tools[0].entry).toBe("/0");
  });

  test.each(['{"name": 1, "name": 2}', '{"name": ', "42"])("%j gives a reason", (text) => {
    expect(open(text).state).toBe("unreadable");
  });

  test.each([
    ["Python", "tool = {'name': 't', 'strict': True, 'n': 9223372036854775807}"],
    ["JavaScript", "const tool = { name: 't', n: [1, { a: 2 }] };"],
    ["YAML", "name: t\n2: b\n1: a"],
    ["JSON Lines", '{"name": "a"}\n{"name": "b"}'],
    ["JSON with single quotes", "{'name': 't', 'strict': true}"],
  ])("%s can be rewritten with the same value", async (syntax, text) => {
    expect(open(text).state).toBe("other-syntax");
    const { json, ...rest } = await asJson(text);
    expect([rest.syntax, open(json).state]).toEqual([syntax, "form"]);
    expect(valueOf(json)).toEqual((await read(text)).document.value);
    expect(json.match(/\d+/g)).toEqual(text.match(/\d+/g));
  });
});

test("an edit that would make the answer too large is refused", () => {
  const text = holding({});
  const outcome = attempt(() => [edits.write(text, toolOf(text).name, "x".repeat(70_000))]);
  expect(outcome.reason).toContain("64 kB");
});
