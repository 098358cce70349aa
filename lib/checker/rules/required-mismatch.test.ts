import { requiredMismatch } from "./required-mismatch";
import { testRule, withParameters } from "./rule.testing";

testRule(requiredMismatch, {
  valid: [
    withParameters({ title: { type: "string", description: "A few words. Leave out the time." } }, [
      "title",
    ]),
    withParameters({ note: { type: ["string", "null"], description: "Optional." } }, ["note"]),
  ],
  invalid: [
    [
      withParameters(
        { note: { type: "string", description: "Any wishes. Null if there are none." } },
        ["note"],
      ),
      "asks for `null`",
    ],
    [
      withParameters({ note: { type: "string", description: "Optional. Any wishes." } }, ["note"]),
      "can be left out",
    ],
    [
      withParameters({ day: { type: "string", description: "Required. The evening." } }),
      "does not list it",
    ],
  ],
});
