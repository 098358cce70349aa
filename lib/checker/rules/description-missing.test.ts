import { descriptionMissing } from "./description-missing";
import { testRule } from "./rule.testing";

testRule(descriptionMissing, {
  valid: [{ name: "a_b", description: "Books a table." }],
  invalid: [
    [{ name: "a_b" }, "no description"],
    [{ name: "a_b", description: "  " }, "no description"],
  ],
});
