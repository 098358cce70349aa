import { parameterTypeUnfit } from "./parameter-type-unfit";
import { testRule, withParameters } from "./rule.testing";

testRule(parameterTypeUnfit, {
  valid: [
    withParameters({ room: { type: "string", description: "Number of the room" } }),
    withParameters({
      guests: { type: "string", description: "List of emails, separated by commas" },
    }),
    withParameters({ start: { type: "integer", description: "Unix seconds" } }),
  ],
  invalid: [
    [withParameters({ is_outside: { type: "string", description: "Sit outside" } }), "`boolean`"],
    [
      withParameters({ all_day: { type: "array", description: "True if it fills the day" } }),
      "`boolean`",
    ],
    [withParameters({ seats: { type: "string", description: "Number of guests" } }), "`integer`"],
    [withParameters({ guests: { type: "string", description: "List of emails" } }), "`array`"],
  ],
});
