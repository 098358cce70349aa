import { expect, test } from "vitest";
import { read } from "../read/read";
import { fix } from "./fix";

const fixed = (text, rule, targets = []) => fix(text, { targets }, (each) => each.rule === rule);
const valueOf = async (text) => (await read(text)).document.value;
const toolWith = (parameters) => ({ name: "book_table", parameters });
const objectOf = (properties, rest) => ({ type: "object", properties, ...rest });
const TEXT = { type: "string" };

test.each([
  ["keyword-unknown", objectOf({ a: { max_length: 3 } }), objectOf({ a: { maxLength: 3 } })],
  ["schema-invalid", objectOf({ a: { type: "str" } }), objectOf({ a: TEXT })],
  [
    "schema-invalid",
    objectOf({ a: { required: true, ...TEXT }, b: { ...TEXT, required: false } }),
    objectOf({ a: TEXT, b: TEXT }, { required: ["a"] }),
  ],
  [
    "schema-invalid",
    objectOf({ a: TEXT, required: ["a"] }),
    objectOf({ a: TEXT }, { required: ["a"] }),
  ],
  ["schema-root", { a: TEXT, required: ["a"] }, objectOf({ a: TEXT }, { required: ["a"] })],
  ["schema-root", { properties: {} }, objectOf({})],
  [
    "required-unknown",
    objectOf({ party_size: TEXT }, { required: ["partySize"] }),
    objectOf({ party_size: TEXT }, { required: ["party_size"] }),
  ],
])("%s is fixed in place (%#)", async (rule, before, after) => {
  for (const indent of [0, 2]) {
    const result = await fixed(JSON.stringify(toolWith(before), null, indent), rule);
    expect(result.isReformatted).toBe(false);
    expect(JSON.parse(result.text)).toEqual(toolWith(after));
  }
});

test.each([
  ["keyword-unknown", objectOf({ a: { max: 3, maximum: 4 } })],
  ["schema-invalid", objectOf({ a: { type: "date" } })],
  ["required-unknown", objectOf({ time: TEXT }, { required: ["guests"] })],
])("%s is left to its author where the fix would be a guess", async (rule, schema) => {
  expect(await fixed(JSON.stringify(toolWith(schema)), rule)).toBeUndefined();
});

test.each([
  [
    "tool = {'name': 'a_b', 'parameters': {  # keep\n  'type': 'object',\n  'properties': {'x': {'required': True, 'type': 'str'}},\n}}",
    "tool = {'name': 'a_b', 'parameters': {  # keep\n  'type': 'object',\n  'properties': {'x': {'type': \"string\"}},\n  'required': [\"x\"],\n}}",
  ],
  [
    "name: a_b # keep\nparameters:\n  type: object\n  properties:\n    x:\n      type: string\n      required: true\n",
    'name: a_b # keep\nparameters:\n  type: object\n  properties:\n    x:\n      type: string\n  required: ["x"]\n',
  ],
  [
    'const tool = { name: "a_b", parameters: { type: "object", properties: { x: { type: "int" } } } }; // keep',
    'const tool = { name: "a_b", parameters: { type: "object", properties: { x: { type: "integer" } } } }; // keep',
  ],
])("the syntax and the comments stay (%#)", async (before, after) => {
  expect((await fixed(before, "schema-invalid")).text).toBe(after);
});

test("a renamed tool is followed by its mentions, and the executor is warned", async () => {
  const tools = [{ name: "listOrders" }, { name: "get_order", description: "Not listOrders." }];
  const { text, consequences } = await fixed(JSON.stringify(tools), "name-style");
  expect(text).toBe(JSON.stringify(tools).replaceAll("listOrders", "list_orders"));
  expect(consequences).toEqual(["Renamed `listOrders` to `list_orders`."]);
});

test("a provider's fix goes on until references and their definitions are gone", async () => {
  const schema = { $defs: { Name: TEXT }, ...objectOf({ a: { $ref: "#/$defs/Name" } }) };
  const { text } = await fixed(JSON.stringify(toolWith(schema)), "provider-keyword", ["gemini"]);
  expect(await valueOf(text)).toEqual(toolWith(objectOf({ a: TEXT })));
});

test("Gemini's capitals stay where nothing is fixed", async () => {
  const declaration = (bound) =>
    JSON.stringify({
      functionDeclarations: [
        toolWith({ type: "OBJECT", properties: { a: { type: "INTEGER", [bound]: 3 } } }),
      ],
    });
  expect((await fixed(declaration("max"), "keyword-unknown")).text).toBe(declaration("maximum"));
});

test("a fix that rewrites the whole text keeps Gemini's quotes and a large number's digits", async () => {
  const text = `const floor = { type: "INTEGER", format: "enum", enum: ["1"], maximum: 9223372036854775807 };
const base = { type: "OBJECT", additionalProperties: false };
const tool = { functionDeclarations: [{ name: "get_room", parameters: { ...base, properties: { floor, wing: { any_of: [{ type: "STRING", const: "east" }] } } } }] };`;
  const fixed = await fix(text, {}, ({ rule }) => rule === "provider-keyword");
  expect(fixed.isReformatted).toBe(true);
  expect(fixed.text).toMatch(/"enum": \["1"\],\s+"maximum": 9223372036854775807/);
});
