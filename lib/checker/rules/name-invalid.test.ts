import { nameInvalid } from "./name-invalid";
import { testRule } from "./rule.testing";

testRule(nameInvalid, {
  valid: [{ name: "book_table" }],
  invalid: [
    [{ description: "x" }, "no name"],
    [{ tool_name: "book_table" }, "Rename `tool_name`"],
  ],
});
