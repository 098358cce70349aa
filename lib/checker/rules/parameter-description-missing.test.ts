import { parameterDescriptionMissing } from "./parameter-description-missing";
import { testRule, withParameters } from "./rule.testing";

testRule(parameterDescriptionMissing, {
  valid: [
    withParameters({ seats: { type: "integer", description: "Party size" } }),
    withParameters({
      guest: {
        type: "object",
        properties: { phone: { type: "string", description: "With country code" } },
      },
    }),
  ],
  invalid: [[withParameters({ seats: { type: "integer" } }), "`seats` has no description"]],
});
