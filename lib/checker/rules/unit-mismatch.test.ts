import { unitMismatch } from "./unit-mismatch";
import { testRule, withParameters } from "./rule.testing";

testRule(unitMismatch, {
  valid: [
    withParameters({
      duration_minutes: { type: "integer", description: "In minutes, so 120 for two hours" },
    }),
  ],
  invalid: [
    [
      withParameters({ duration_minutes: { type: "integer", description: "Length in hours" } }),
      "hours",
    ],
  ],
});
