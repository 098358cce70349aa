import { parameterFormatMissing } from "./parameter-format-missing";
import { testRule, withParameters } from "./rule.testing";

testRule(parameterFormatMissing, {
  valid: [
    withParameters({ start: { type: "string", description: "ISO 8601" } }),
    withParameters({ start: { type: "string", format: "date-time" } }),
    withParameters({ duration_minutes: { type: "integer", description: "How long" } }),
    withParameters({
      chair_time: { type: "integer", description: "How many minutes to keep free" },
    }),
    withParameters({ send_to: { type: "string", description: "A phone or pager" } }),
    withParameters({ lead_emails: { type: "array", description: "Whom to invite" } }),
  ],
  invalid: [
    [withParameters({ start: { type: "string", description: "When it begins" } }), "no format"],
    [
      withParameters({ duration: { type: "integer", description: "How long it lasts" } }),
      "no unit",
    ],
  ],
});
