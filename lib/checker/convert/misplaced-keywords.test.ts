import { expect, test } from "vitest";
import { goalOf } from "../targets";
import { toolsIn } from "../tool";
import { convert } from "./convert";

const TEXT = { type: "string" };

function converted(properties, goal, rest = {}) {
  const parameters = { type: "object", properties, required: Object.keys(properties), ...rest };
  const { output } = convert({ name: "save_route", parameters }, goalOf(goal));
  return toolsIn(output)[0].schema.properties;
}

test("for Gemini, `items` is kept only where it applies", () => {
  const either = { anyOf: [TEXT, { type: "array" }], items: { type: "integer" } };
  expect(converted({ plain: { ...TEXT, items: TEXT }, either }, "gemini")).toEqual({
    plain: TEXT,
    either: { anyOf: [TEXT, { type: "array", items: { type: "integer" } }] },
  });
});

test("for OpenAI's strict mode, a recursive `$ref` is set apart from its description", () => {
  const stop = { $ref: "#/$defs/stop", description: "A stop." };
  const next = { type: "array", items: stop };
  const $defs = { stop: { type: "object", properties: { next }, required: ["next"] } };
  const first = { ...stop };
  expect(converted({ first }, "openai-chat-strict", { $defs }).first).toEqual({
    anyOf: [{ $ref: stop.$ref }],
    description: "A stop.",
  });
});
