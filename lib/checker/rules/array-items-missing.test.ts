import { arrayItemsMissing } from "./array-items-missing";
import { testRule, withParameters } from "./rule.testing";

testRule(arrayItemsMissing, {
  valid: [
    withParameters({ guests: { type: "array", items: { type: "string" } } }),
    withParameters({ guests: { type: "string" } }),
  ],
  invalid: [
    [withParameters({ guests: { type: "array" } }), "Add `items`"],
    [withParameters({ guests: { type: ["array", "null"] } }), "`guests`"],
  ],
});
