import { valueInvalid } from "./value-invalid";
import { testRule, withParameters } from "./rule.testing";

testRule(valueInvalid, {
  valid: [
    withParameters({ seats: { type: "integer", default: 2, minimum: 1 } }),
    withParameters({ note: { type: "string", default: null } }),
    withParameters({ price: { type: "number", multipleOf: 0.01, default: 19.99 } }),
  ],
  invalid: [
    [withParameters({ seats: { type: "integer", default: 0, minimum: 1 } }), "at least 1"],
    [withParameters({ seats: { type: "integer", enum: ["2", "4"] } }), "in the `enum`"],
  ],
});
