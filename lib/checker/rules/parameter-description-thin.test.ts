import { parameterDescriptionThin } from "./parameter-description-thin";
import { testRule, withParameters } from "./rule.testing";

testRule(parameterDescriptionThin, {
  valid: [
    withParameters({ words: { type: "string", description: "Text to find, such as `TODO`" } }),
    withParameters({ city: { type: "string", description: "English name, such as Oslo" } }),
    withParameters({ place: { type: "string", description: "Where to meet" } }),
  ],
  invalid: [
    [
      withParameters({ city: { type: "string", description: "The city" } }),
      "no more than the name",
    ],
    [
      withParameters({
        table_id: { type: "string", description: "The id of the table (required)" },
      }),
      "no more than the name",
    ],
    [
      withParameters(
        Object.fromEntries(
          ["city", "guest", "note"].map((name) => [name, { description: `${name}, ISO 8601` }]),
        ),
      ),
      "2 other parameters",
    ],
  ],
});
