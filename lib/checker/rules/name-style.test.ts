import { nameStyle } from "./name-style";
import { testRule } from "./rule.testing";

testRule(nameStyle, {
  valid: [{ name: "book_table_v2" }],
  invalid: [
    [{ name: "bookTable" }, "`book_table`"],
    [{ name: "book table" }, "refuse"],
  ],
});
