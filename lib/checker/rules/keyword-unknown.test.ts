import { keywordUnknown } from "./keyword-unknown";
import { testRule, withParameters } from "./rule.testing";

testRule(keywordUnknown, {
  valid: [
    withParameters({ seats: { type: "integer", minimum: 1, example: 2 } }),
    withParameters({ max: { type: "integer" } }),
  ],
  invalid: [
    [withParameters({ seats: { type: "integer", max: 3 } }), "`maximum`"],
    [withParameters({ seats: { type: "integer", descripton: "x" } }), "`description`"],
  ],
});
