import { parameterTypeMissing } from "./parameter-type-missing";
import { testRule, withParameters } from "./rule.testing";

testRule(parameterTypeMissing, {
  valid: [
    withParameters({ seats: { type: "integer" } }),
    withParameters({ area: { enum: ["bar"] } }),
    withParameters({ seats: { anyOf: [{ type: "integer" }, { type: "null" }] } }),
  ],
  invalid: [[withParameters({ seats: { description: "Party size" } }), "no `type`"]],
});
