import { schemaMisplaced } from "./schema-misplaced";
import { testRule } from "./rule.testing";

testRule(schemaMisplaced, {
  valid: [{ name: "ping_host" }],
  invalid: [
    [{ name: "a_b", params: {} }, "`params`"],
    [{ name: "a_b", parameters: { type: "object" }, required: ["day"] }, "outside the schema"],
  ],
});
