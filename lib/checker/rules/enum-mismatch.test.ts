import { enumMismatch } from "./enum-mismatch";
import { testRule, withParameters } from "./rule.testing";

const seating = (description) =>
  withParameters({ area: { type: "string", description, enum: ["bar", "patio", "lounge"] } });

testRule(enumMismatch, {
  valid: [
    seating("Where guests sit, bar or patio."),
    seating("Bar, patio or let the host decide."),
    seating("Lounge for waiting, bar or patio for eating."),
    withParameters({
      area: { type: "string", description: "Bar or patio", enum: ["bar", "patio"] },
    }),
    withParameters({ area: { type: "string", description: "Where to sit", enum: ["bar"] } }),
  ],
  invalid: [
    [seating("Bar, patio or sofas."), "If it is another word"],
    [seating("Bar, roof or sofas."), "is refused"],
    [seating("One of bar, patio or sofas."), "is refused"],
    [seating("Can be garden, bar, patio or lounge."), "`garden`"],
    [seating("Where to sit; must be roof, cellar or garden."), "`roof`"],
    [
      withParameters({
        area: {
          type: "string",
          description: "One of bar, patio or garden",
          enum: ["bar", "patio"],
        },
      }),
      "`garden`",
    ],
    [
      withParameters({
        area: { type: "string", description: "Defaults to 'inside'", enum: ["bar", "patio"] },
      }),
      "`inside`",
    ],
  ],
});
