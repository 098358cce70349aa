import { mapValues, omit } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { read } from "../../../checker/read/read";
import { entriesOf, modelsOf } from "../entries";
import { judgeAllParameters } from ".";

const text = (description, more = {}) => ({ type: "string", description, ...more });
const number = (description, more = {}) => ({ type: "integer", description, ...more });

const PET = text("The number on the pet's collar tag, such as K-4471.");
const ARRIVAL = text("When the pet arrives, such as 2027-03-05T09:00:00Z.");
const PEN = text("The size of pen that the owner chose.", { enum: ["small", "large", "outdoor"] });
const NIGHTS = number("How many nights it stays.");
const SOLUTION = { pet_id: PET, arrival: ARRIVAL, pen: PEN, nights: NIGHTS };
const REQUIRED = ["pet_id", "arrival"];

const ROLES = [
  { role: "pet", words: ["pet", "tag number", "animal"], type: "string", required: true },
  { role: "start", words: ["start", "arrival", "drop off"], type: "date-time", required: true },
  { role: "pen", words: ["pen", "size"], type: "enum", required: false },
  { role: "length", words: ["nights", "length"], type: "duration", required: false },
];

const toolOf = (properties, required, name = "book_kennel") => ({
  name,
  description: "Books a kennel for a pet.",
  parameters: { type: "object", properties, required },
});
const jobOf = (parameters, verb = "book") => ({
  does: `${verb}s a kennel for a pet`,
  verbs: [verb],
  things: ["kennel", "stay"],
  requests: ["Can you take my dog next week?"],
  returns: [],
  parameters,
});
const documentOf = async (value) => (await read(JSON.stringify(value))).document;

async function judgeTools(answer, solution, tools) {
  const prompt =
    "A pet is known by its tag, such as K-4471. A pen is small, large or outdoor. A mix is c++1, c++2 or c++3.";
  const workshop = { prompt, tools, neighbours: [], solution: JSON.stringify(solution) };
  return judgeAllParameters(
    entriesOf(await documentOf(answer), await modelsOf(workshop), workshop),
  );
}

/** `fields` adds to the roles that it names. */
function judge(properties, required = REQUIRED, fields = {}) {
  const roles = ROLES.map((role) => ({ ...role, ...fields[role.role] }));
  return judgeTools(toolOf(properties, required), toolOf(SOLUTION, REQUIRED), [jobOf(roles)]);
}

const unpassed = ({ checks }) =>
  Object.entries(checks).flatMap(([id, { status }]) =>
    status === "pass" ? [] : status === "fail" ? id : `${id}?`,
  );
const changed = (changes) => ({ ...SOLUTION, ...changes });
const WORDING = ["parameter-descriptions", "consistent"];

describe("a right answer passes", () => {
  const rest = { pen: PEN, nights: NIGHTS };
  test.each([
    ["the solution", SOLUTION, REQUIRED],
    [
      "names that the brief does not list",
      { guest: PET, comes_in: ARRIVAL, run: PEN, sleeps: NIGHTS },
      ["guest", "comes_in"],
    ],
    [
      "extra parameters with a role's word in their names",
      {
        pet_message: text("Anything that the staff should know."),
        pet_consent: { type: "boolean", description: "Whether a vet may be called." },
        end_time: text("When it goes home, in ISO 8601."),
        ...SOLUTION,
      },
      REQUIRED,
    ],
    [
      "an optional namesake of a required role",
      {
        ...omit(SOLUTION, ["pet_id"]),
        animal_ref: text("Animal that stays, as on its collar."),
        companion_pet: text("Another one to share with, if any."),
      },
      ["animal_ref", "arrival"],
    ],
    ["a number for paging", changed({ offset: number("Rows to skip when paging.") }), REQUIRED],
    [
      "a value with a word before it",
      changed({
        pen: { ...PEN, description: "Whether to use small, large or fenced outdoor pens." },
      }),
      REQUIRED,
    ],
    [
      "a date and a time apart",
      { pet_id: PET, day: text("As YYYY-MM-DD."), time: text("As HH:MM."), ...rest },
      ["pet_id", "day", "time"],
    ],
    [
      "one object around the call",
      {
        stay: {
          type: "object",
          description: "The stay to book.",
          ...toolOf(SOLUTION, REQUIRED).parameters,
        },
      },
      ["stay"],
    ],
    [
      "an optional role that is required and nullable",
      changed({ nights: { ...NIGHTS, type: ["integer", "null"] } }),
      [...REQUIRED, "nights"],
    ],
    [
      "other spellings of the values",
      changed({ pen: { ...PEN, enum: ["S", "L", "Yard"] } }),
      REQUIRED,
    ],
    [
      "an id by another name, beside an optional one with the role's word",
      {
        ...omit(SOLUTION, ["pet_id"]),
        tag_no: text("From its collar."),
        previous_pet: text("The pet that had the pen before."),
      },
      ["tag_no", "arrival"],
    ],
    [
      "an optional date beside the start",
      {
        ...omit(SOLUTION, ["arrival"]),
        slot: text("When the kennel expects it.", { format: "date-time" }),
        collect_time: text("When the pet is fetched.", { format: "date-time" }),
      },
      ["pet_id", "slot"],
    ],
    [
      "a day and an hour",
      {
        pet_id: PET,
        day: text("On which day it comes.", { format: "date" }),
        hour: number("At which hour it comes, 8 to 17."),
        ...rest,
      },
      ["pet_id", "day", "hour"],
    ],
    [
      "a letter that its words explain",
      { ...omit(SOLUTION, ["nights"]), d: number("Nights that it stays.") },
      REQUIRED,
    ],
    [
      "words that say when to give it",
      changed({ password: text("Set only if the user supplies it.") }),
      REQUIRED,
    ],
    [
      "a date in a pattern of its own",
      changed({ arrival: text("Such as 05.03.2027 09:00.", { pattern: "^[0-9. :]{16}$" }) }),
      REQUIRED,
    ],
    ["a length in ISO 8601", changed({ nights: text("Its length, such as P3D.") }), REQUIRED],
  ])("%s", async (_, properties, required) => {
    expect(unpassed(await judge(properties, required))).toEqual([]);
    const reversed = Object.fromEntries(Object.entries(properties).toReversed());
    expect(unpassed(await judge(reversed, required))).toEqual([]);
  });
});

describe("a fault fails its own line", () => {
  const described = (descriptions) =>
    changed(mapValues(descriptions, (description, name) => ({ ...SOLUTION[name], description })));
  test.each([
    ["too few", omit(SOLUTION, ["pen"]), REQUIRED, ["parameters"]],
    [
      "padding",
      { ...omit(SOLUTION, ["pen"]), param4: text("A fourth one, such as 4.") },
      REQUIRED,
      ["parameters"],
    ],
    [
      "an end in place of the start",
      { ...omit(SOLUTION, ["arrival"]), end_time: text("When it ends, in ISO 8601.") },
      ["pet_id", "end_time"],
      ["parameters"],
    ],
    ["a role not required", SOLUTION, ["pet_id"], ["required"]],
    ["an optional role required", SOLUTION, [...REQUIRED, "pen"], ["required"]],
    [
      "a length as a boolean",
      changed({ nights: { ...NIGHTS, type: "boolean" } }),
      REQUIRED,
      ["types"],
    ],
    [
      "a start with no time",
      changed({ arrival: text("The day it comes.", { format: "date" }) }),
      REQUIRED,
      ["types"],
    ],
    [
      "bounds that nothing meets",
      changed({ nights: { ...NIGHTS, minimum: 5, maximum: 1 } }),
      REQUIRED,
      ["types", "consistent"],
    ],
    ["no number above 0", changed({ nights: { ...NIGHTS, maximum: 0 } }), REQUIRED, ["types"]],
    [
      "bounds that exclude each other",
      changed({ nights: { ...NIGHTS, minimum: 5, exclusiveMaximum: 5 } }),
      REQUIRED,
      ["types"],
    ],
    ["an empty enum", changed({ nights: { ...NIGHTS, enum: [] } }), REQUIRED, ["types"]],
    [
      "a pattern that no date fits",
      changed({ arrival: text("When it comes, in ISO 8601.", { pattern: "^[a-z]+$" }) }),
      REQUIRED,
      ["types"],
    ],
    [
      "the values of another parameter",
      described({ pen: "At least one.", nights: "Small, large or outdoor, per night." }),
      REQUIRED,
      WORDING,
    ],
    [
      "the prompt's code refused",
      changed({ pet_id: text("From its collar tag.", { pattern: "^\\d+$" }) }),
      REQUIRED,
      ["types"],
    ],
    [
      "an object with no fields",
      changed({ pet_id: { ...PET, type: "object" } }),
      REQUIRED,
      ["types"],
    ],
    ["one fixed value", changed({ pet_id: { ...PET, const: "K-4471" } }), REQUIRED, ["enum"]],
    [
      "another tool's schema",
      { city: text("In English, such as Oslo."), days: number("How many days to forecast.") },
      ["days"],
      ["parameters", "required", "consistent"],
    ],
    [
      "values that the enum lacks",
      described({ pen: "The size of pen. Use tiny or huge." }),
      REQUIRED,
      ["consistent"],
    ],
    ["an open set", changed({ pen: omit(PEN, ["enum"]) }), REQUIRED, ["enum"]],
    [
      "values of the prompt left out",
      changed({ pen: { ...PEN, enum: ["small"] } }),
      REQUIRED,
      ["enum"],
    ],
    [
      "exchanged words",
      described({ pen: NIGHTS.description, nights: PEN.description }),
      REQUIRED,
      WORDING,
    ],
    ["pasted words", described({ pet_id: PEN.description }), REQUIRED, WORDING],
    [
      "another tool's words",
      described({ pet_id: "The price of the flight, in euros." }),
      REQUIRED,
      WORDING,
    ],
    [
      "fluent words",
      described({ pet_id: "Choose whichever value is suitable." }),
      REQUIRED,
      ["parameter-descriptions"],
    ],
  ])("%s", async (_, properties, required, lines) => {
    expect(unpassed(await judge(properties, required))).toEqual(lines);
  });
});

describe("a role's own fields", () => {
  const FIELDS = {
    pet: { examples: ["K-4471"] },
    pen: { values: ["small", "large", "outdoor"], noDefault: true, required: true },
    length: { finite: true },
  };
  const required = [...REQUIRED, "pen"];
  const failedRoles = async (properties, names = required) => {
    const { roles } = await judge(properties, names, FIELDS);
    return Object.keys(roles).filter((role) => roles[role].status !== "pass");
  };

  test.each([
    [{}, []],
    [{ pet_id: { ...PET, maxLength: 5 } }, ["pet"]],
    [{ pet_id: { ...PET, format: "uuid" } }, ["pet"]],
    [{ pet_id: { ...PET, type: "integer" } }, ["pet"]],
    [{ pen: { ...PEN, default: "small" } }, ["pen"]],
    [{ pen: { ...PEN, enum: ["Small", "large", "outdoor"] } }, ["pen"]],
    [{ pen: { description: PEN.description, anyOf: [PEN, { type: "string" }] } }, ["pen"]],
    [{ nights: number("How many nights, or 0 if there is no end.") }, ["length"]],
    [{ pen: { type: "array", items: PEN } }, ["pen"]],
    [{ nights: text("How long it stays.", { enum: ["1_week", "indefinite"] }) }, ["length"]],
    [{ nights: number("How many nights, or 0 for unlimited.") }, ["length"]],
    [{ nights: number("How many nights. A stay is never open-ended.") }, []],
  ])("%j", async (changes, roles) => {
    expect(await failedRoles(changed(changes))).toEqual(roles);
  });

  test("a name is no code", async () => {
    const properties = {
      ...omit(SOLUTION, ["pet_id"]),
      pet_name: text("What its owner calls it."),
    };
    expect(await failedRoles(properties, ["pet_name", "arrival", "pen"])).toEqual(["pet"]);
  });

  test("the tools of a set share one name", async () => {
    const roles = [{ ...ROLES[0], oneName: true }];
    const setWith = (name) => [
      toolOf({ pet_id: PET }, ["pet_id"]),
      toolOf({ [name]: PET }, [name], "cancel_kennel"),
    ];
    const jobs = [jobOf(roles), jobOf(roles, "cancel")];
    const verdictWith = async (name) =>
      (await judgeTools(setWith(name), setWith("pet_id"), jobs)).roles.pet;
    expect((await verdictWith("pet_id")).status).toBe("pass");
    expect((await verdictWith("animal_id")).message).toContain("`pet_id` and `animal_id`");
  });
});

test("an example that only the solution shows is not demanded", async () => {
  const solution = toolOf(changed({ pet_id: text("From its tag, such as Z-900.") }), REQUIRED);
  const answer = toolOf(changed({ pet_id: { ...PET, pattern: "^K-\\d+$" } }), REQUIRED);
  expect(unpassed(await judgeTools(answer, solution, [jobOf(ROLES)]))).toEqual([]);
});

test("a pass shows which parameter plays each role", async () => {
  const { checks } = await judge(SOLUTION);
  expect(checks.parameters.message).toContain("the pet in `pet_id`, the start in `arrival`");
});

test("a failure shows a call that the schema gets wrong", async () => {
  const { checks } = await judge(SOLUTION, ["pet_id"]);
  expect(checks.required.calls).toMatchObject([
    { arguments: { pet_id: "K-4471" }, accepted: true },
  ]);
});

test("words that cannot be placed are set beside the solution's", async () => {
  const { checks } = await judge(changed({ pet_id: text("Engraved on the medallion.") }));
  expect(checks["parameter-descriptions"]).toMatchObject({
    status: "unsure",
    quote: "pet_id: Engraved on the medallion.",
    model: `pet_id: ${PET.description}`,
  });
  expect(checks.consistent.status).toBe("pass");
});

test("advice has only absurd calls that the schema accepts", async () => {
  const { advice } = await judge(changed({ pet_id: { ...PET, minLength: 1 } }));
  expect(advice.map((call) => call.arguments)).toMatchObject([
    { arrival: "soonish" },
    { nights: -30 },
  ]);
});

describe("roles of other types", () => {
  const day = (description) => text(description, { format: "date" });
  const degrees = (description) => ({ type: "number", description });
  const [lat, lon] = [degrees("Degrees north."), degrees("Degrees east.")];
  const solution = {
    start_date: day("The day of sowing."),
    end_date: day("The day of harvest."),
    position: { type: "object", description: "Where the bed lies.", properties: { lat, lon } },
    seed_mix: text("The blend printed on the packet.", { enum: ["c++1", "c++2", "c++3"] }),
  };
  const roles = [
    { role: "start", words: ["start", "sowing"], type: "date", required: true },
    { role: "end", words: ["end", "harvest"], type: "date", required: true },
    { role: "position", words: ["position", "coordinates"], type: "object", required: true },
    { role: "mix", words: ["mix", "seed"], type: "enum", required: true },
  ];
  const without = (name, more) => ({ ...omit(solution, [name]), ...more });
  const allRequired = (properties) => toolOf(properties, Object.keys(properties));

  test.each([
    ["the solution", solution, []],
    ["an object written flat", without("position", { lat, lng: lon }), []],
    ["an end told in words", without("end_date", { ripe_on: day("On it, the season ends.") }), []],
    [
      "a date that may be the end",
      without("end_date", { ripe_on: day("When it is ripe.") }),
      ["parameters?"],
    ],
    [
      "the date of the call for the end",
      without("end_date", { request_date: day("The day when the user asked.") }),
      ["parameters"],
    ],
    [
      "two dates with their words exchanged",
      { ...solution, start_date: solution.end_date, end_date: solution.start_date },
      WORDING,
    ],
    [
      "dates that measure from each other",
      {
        ...solution,
        start_date: day("Must not be later than the end date."),
        end_date: day("Must not be earlier than the start date."),
      },
      [],
    ],
    [
      "several values of a set",
      without("seed_mix", {
        seed_mixes: { type: "array", description: "The blends to sow.", items: solution.seed_mix },
      }),
      [],
    ],
    ["a value lost", { ...solution, seed_mix: { ...solution.seed_mix, enum: ["c++1"] } }, ["enum"]],
  ])("%s", async (_, properties, lines) => {
    const verdicts = await judgeTools(allRequired(properties), allRequired(solution), [
      jobOf(roles),
    ]);
    expect(unpassed(verdicts)).toEqual(lines);
  });
});

test("a short description beside an enum is doubted, and not failed", async () => {
  const verdicts = await judge(
    changed({ pen: { ...PEN, description: "What pen the user will need." } }),
  );
  expect(verdicts.checks["parameter-descriptions"].status).toBe("unsure");
});

test("a huge schema is judged without a call that nobody could read", async () => {
  const days = Array.from({ length: 700 }, (_, at) => [`day${at}`, text(`Day ${at}`)]);
  const { checks } = await judge(
    changed(Object.fromEntries(days)),
    days.map(([name]) => name),
  );
  expect(checks.required.status).toBe("fail");
  expect(checks.required.calls).toBeUndefined();
});
