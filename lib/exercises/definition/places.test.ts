import { expect, test } from "vitest";
import { subjectOf } from "../../checker/lint";
import { toolsIn } from "../../checker/tool";
import { placeOfRefusal } from "./places";

const stop = { type: "object", properties: { town: { type: "string", maxLength: 3 } } };
const properties = { stops: { type: "array", maxItems: 2, items: stop } };
const subject = subjectOf(toolsIn({ name: "go", parameters: { type: "object", properties } })[0]);

test.each([
  ["", "required", "/required"],
  ["/stops", "maxItems", "/properties/stops/maxItems"],
  ["/stops", "minItems", "/properties/stops"],
  ["/stops/1", "required", "/properties/stops/items"],
  ["/stops/1/town", "maxLength", "/properties/stops/items/properties/town/maxLength"],
  ["/stops/1/day", "format", "/properties/stops/items/properties"],
  ["/seats", "minimum", "/properties"],
])("a refusal at %j by %s leads to %s", (pointer, keyword, place) => {
  expect(placeOfRefusal({ pointer, keyword }, subject)).toBe(`/parameters${place}`);
});
