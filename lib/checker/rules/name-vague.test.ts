import { nameVague } from "./name-vague";
import { testRule } from "./rule.testing";

testRule(nameVague, {
  valid: [{ name: "book_table" }],
  invalid: [
    [{ name: "search" }, "a verb and a noun"],
    [{ name: "handle_data" }, "a verb and a noun"],
  ],
});
