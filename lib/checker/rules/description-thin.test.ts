import { descriptionThin } from "./description-thin";
import { testRule } from "./rule.testing";

testRule(descriptionThin, {
  valid: [{ name: "book_table", description: "Reserves seats at the restaurant for one evening." }],
  invalid: [
    [{ name: "book_table", description: "Books a table." }, "little that the name does not"],
    [{ name: "book_table", description: "TODO" }, "placeholder"],
  ],
});
