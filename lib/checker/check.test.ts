import { expect, test } from "vitest";
import { check, VERDICT_IDS } from "./check";
import { FILE_LIMIT } from "./read/limits";
import { read } from "./read/read";
import { VERDICT_TITLES } from "./targets/titles";

const object = (properties, more) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  ...more,
});
const closed = (properties, more) => object(properties, { additionalProperties: false, ...more });
const tool = (parameters, name = "book_table") => ({ name, parameters });
const withValue = (value) => tool(closed({ size: value }));
const many = (amount, each) => Array.from({ length: amount }, (_, index) => each(index));
const nested = (levels) =>
  levels === 0 ? { type: "string" } : closed({ inner: nested(levels - 1) });
const checked = async (value, options) =>
  check((await read(JSON.stringify(value))).document, options);
const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === "error");

const TEXT = { type: "string" };
const SIZE = "/parameters/properties/size";

test.each([
  ["openai-chat", tool(closed({}), "tables.book"), "/name"],
  ["openai-chat", withValue({ type: "array", items: { type: "array" } }), `${SIZE}/items`],
  ["openai-chat", tool(closed({}, { not: {} })), "/parameters/not"],
  ["openai-chat", many(129, (index) => tool(closed({}), `t${index}`)), "/128"],
  ["openai-chat-strict", withValue(object({ a: TEXT })), SIZE],
  ["openai-chat-strict", tool(closed({ size: TEXT }, { required: [] })), SIZE],
  ["openai-chat-strict", withValue({ ...TEXT, format: "uri" }), `${SIZE}/format`],
  ["openai-responses-strict", withValue({ oneOf: [TEXT] }), `${SIZE}/oneOf`],
  ["openai-responses-strict", withValue({ ...TEXT, enum: many(1001, String) }), "/parameters"],
  ["openai-responses-strict", tool(nested(11)), `/parameters${"/properties/inner".repeat(10)}`],
  ["anthropic", tool(closed({ "a b": TEXT })), "/parameters/properties/a b"],
  ["anthropic", [withValue(TEXT), withValue(TEXT)], "/1/name"],
  ["anthropic", { name: "ping" }, "/parameters"],
  ["anthropic-strict", withValue({ type: "integer", minimum: 1 }), `${SIZE}/minimum`],
  ["anthropic-strict", withValue({ $ref: "#" }), `${SIZE}/$ref`],
  ["anthropic-strict", withValue({ ...TEXT, pattern: "\\bend" }), `${SIZE}/pattern`],
  [
    "anthropic-strict",
    tool(
      closed(Object.fromEntries(many(17, (index) => [`p${index}`, { type: ["string", "null"] }]))),
    ),
    "/parameters/properties",
  ],
  ["anthropic-strict", withValue({ type: ["string", "null"], enum: ["a", null] }), `${SIZE}/type`],
  ["anthropic-strict", withValue({ ...TEXT, enum: ["a", null] }), `${SIZE}/enum/1`],
  ["openai-chat-strict", withValue({ ...TEXT, enum: ["a", '5"'] }), `${SIZE}/enum/1`],
  ["openai-chat-strict", withValue({ ...TEXT, const: "a\nb" }), `${SIZE}/const`],
  [
    "openai-chat-strict",
    tool(closed({ a: TEXT, size: { $ref: "#/properties/a" } })),
    `${SIZE}/$ref`,
  ],
  [
    "openai-chat",
    tool(
      closed(
        { size: { type: "array", items: [TEXT] } },
        { $schema: "http://json-schema.org/draft-07/schema#" },
      ),
    ),
    `${SIZE}/items`,
  ],
  ["gemini", withValue(TEXT), "/parameters/additionalProperties"],
  ["gemini", tool(object({ size: { type: ["string", "null"] } })), `${SIZE}/type`],
  ["gemini", tool(object({ size: { type: "integer", enum: [1] } })), `${SIZE}/enum/0`],
  ["gemini-json-schema", tool(closed({}), "2nd"), "/name"],
  ["mistral", { name: "ping" }, "/parameters"],
  ["bedrock", tool(closed({}), "n".repeat(65)), "/name"],
  [
    "mcp",
    withValue({ type: "array", items: TEXT, "x-mcp-header": "Size" }),
    `${SIZE}/x-mcp-header`,
  ],
])("%s refuses case %#", async (target, value, pointer) => {
  const report = await checked(value, { targets: [target] });
  expect([report.verdicts[target], errorsIn(report).map((each) => each.pointer)]).toEqual([
    "rejected",
    [pointer],
  ]);
  expect(errorsIn(await checked(value))).toEqual([]);
});

test.each([
  ["openai-chat-strict", withValue({ type: "integer", minimum: 1 }), "accepted"],
  ["openai-chat-strict", tool(nested(10)), "accepted"],
  ["openai-responses", tool(closed({}), "n".repeat(100)), "unknown"],
  ["anthropic", tool(closed({}), "n".repeat(100)), "accepted"],
  [
    "anthropic-strict",
    tool(closed({ size: { ...TEXT, format: "uri" } }, { required: [] })),
    "accepted",
  ],
  ["gemini", tool(object({ const: TEXT, oneOf: TEXT })), "accepted"],
  ["gemini-json-schema", withValue({ const: 1 }), "accepted"],
  ["mistral", withValue({ type: "array", items: [TEXT] }), "accepted"],
  ["mcp", tool(closed({}), "book table"), "unknown"],
  ["mcp", tool(closed({}), "n".repeat(59)), "accepted"],
  ["openai-chat", tool(closed({}), "python"), "unknown"],
  ["gemini-json-schema", withValue({ type: "array", items: TEXT, maxItems: 1000 }), "unknown"],
])("%s has its own view of case %#", async (target, value, verdict) => {
  expect((await checked(value)).verdicts[target]).toBe(verdict);
});

test("a tool's form says where it is sent, unless that is named", async () => {
  const chat = { type: "function", function: { ...withValue({ type: "array" }), strict: false } };
  expect(errorsIn(await checked(chat)).map(({ rule }) => rule)).toEqual(["provider-items"]);
  expect(errorsIn(await checked(chat, { as: "anthropic" })).map(({ rule }) => rule)).toEqual([
    "provider-envelope",
  ]);
  expect(errorsIn(await checked(chat, { as: "mistral" }))).toEqual([]);
});

test("a rule that is off gives no finding, and leaves the verdict true", async () => {
  const report = await checked(tool(closed({}), "a.b"), {
    targets: ["anthropic"],
    rulesOff: ["provider-name"],
  });
  expect([errorsIn(report), report.verdicts.anthropic]).toEqual([[], "rejected"]);
});

test.each([
  [{ query: { type: "string" } }, "parameter-description-missing", "warning"],
  [{ title: { type: "string" } }, "parameter-description-missing", "note"],
  [{ sort: { type: "string", description: "The sort" } }, "parameter-description-thin", "warning"],
  [{ query: { type: "string", description: "The query" } }, "parameter-description-thin", "note"],
  [{ title: { type: "string", description: "TODO" } }, "parameter-description-thin", "warning"],
  [{ title: { types: "string" } }, "parameter-type-missing", "note"],
  [{ title: { type: "string", max_length: 9 } }, "keyword-unknown", "warning"],
  [{ title: { type: "string", "x-order": 9 } }, "keyword-unknown", undefined],
])("%j gives %s as a %s", async (properties, rule, severity) => {
  const tool = { name: "find_books", parameters: { type: "object", properties } };
  const { findings } = check((await read(JSON.stringify(tool))).document);
  expect(findings.find((finding) => finding.rule === rule)?.severity).toBe(severity);
});

test("every verdict has a title", () => {
  expect(Object.keys(VERDICT_TITLES).toSorted()).toEqual(VERDICT_IDS.toSorted());
});

test("every parameter of a very large tool is checked, inside objects too", async () => {
  const day = (index) => ({ $ref: "#/$defs/day", default: index === 699 ? "soon" : "2027-01-01" });
  const fields = many(700, (index) => [`p${index}`, object({ a: TEXT, b: TEXT, day: day(index) })]);
  const $defs = { day: { ...TEXT, format: "date" } };
  const text = JSON.stringify(tool(object(Object.fromEntries(fields), { $defs })));
  const { findings } = check((await read(text, FILE_LIMIT)).document);
  expect(findings.filter(({ rule }) => rule === "value-invalid")).toMatchObject([
    { pointer: "/parameters/properties/p699/properties/day/default" },
  ]);
});
