import { expect, test } from "vitest";
import { validatorFor } from "../../../checker/calls/validate";
import { subjectOf } from "../../../checker/lint";
import { toolsIn } from "../../../checker/tool";
import { isWrong, tryProbes } from "./try-probes";

function tried(properties, more = {}) {
  const parameters = { type: "object", properties, ...more };
  const [tool] = toolsIn({ name: "sample", parameters });
  const calls = tryProbes({ ...subjectOf(tool), purposes: new Map() });
  for (const { arguments: call, refusal } of calls)
    expect(validatorFor(parameters)(call).length > 0).toBe(refusal !== undefined);
  return calls;
}

const wrongIn = (...schema) =>
  tried(...schema)
    .filter(isWrong)
    .map(({ subject, refusal }) => (refusal ? `${subject}: ${refusal}` : subject));

const typed = (type) => (description, more) => ({ type, description, ...more });
const [integer, number, string] = ["integer", "number", "string"].map(typed);

test.each([
  [{ duration: integer("In minutes") }, ["A `duration` of -30"]],
  [{ limit: number("") }, ["A `limit` of -30", "A `limit` of 2.5"]],
  [{ day: string("The date, as YYYY-MM-DD") }, ['A `day` of `"soonish"`']],
  [{ email: string("") }, ['An `email` of `"the whole team"`']],
  [{ latitude: number("") }, ["A `latitude` of 200"]],
  [{ priority: string("One of low, medium or high") }, ['A `priority` of `"whatever suits"`']],
  [{ volume: integer("From 0 to 10", { minimum: 0 }) }, ["A `volume` of 11"]],
  [{ volume: integer("At most 10", { maximum: 9 }) }, ["A `volume` of 10: it must be at most 9"]],
  [
    { code: string('Such as "AB12"', { maxLength: 3 }) },
    ['A `code` of `"AB12"`: it must have at most 3 characters'],
  ],
  [{ size: string("", { enum: [1] }) }, ["A `size` of 1: it must be a string"]],
])("in %j these go wrong: %j", (properties, expected) => {
  expect(wrongIn(properties)).toEqual(expected);
});

test.each([
  { temperature: number("In degrees Celsius") },
  { balance: number("In euros") },
  { longitude: number("", { maximum: 180 }) },
  { offset_minutes: integer("Minutes from UTC") },
  { timeout: integer("In seconds, or -1 for none") },
  { distance: number("The number of miles", { minimum: 0 }) },
  { room: string("The number of the room") },
  { due: string("A date, or words such as 'tomorrow'") },
  { email_body: string("") },
])("nothing is called absurd in %j", (properties) => {
  expect(wrongIn(properties)).toEqual([]);
});

test("a fix turns the same call into a refusal, inside a list of objects too", () => {
  const callWith = (bounds) => {
    const items = { type: "object", properties: { duration: integer("In minutes", bounds) } };
    return tried({ legs: { type: "array", items } }).find(
      ({ id }) => id === "legs.duration negative",
    );
  };
  const call = { arguments: { legs: [{ duration: -30 }] } };
  expect(callWith({})).toMatchObject({ ...call, refusal: undefined });
  expect(callWith({ minimum: 1 })).toMatchObject({
    ...call,
    refusal: "`legs.0.duration` must be at least 1",
  });
});

test("a refusal for the sake of another parameter is not put down to the value", () => {
  const calls = tried({ duration: integer("In minutes") }, { required: ["titel"] });
  expect(calls).toMatchObject([
    { id: "ordinary", sense: "sensible", refusal: "`titel` is required" },
  ]);
});

test("a simple call meets bounds, and the schema is not blamed where no value is found", () => {
  const tags = {
    type: "array",
    minItems: 3,
    uniqueItems: true,
    items: string("", { minLength: 4 }),
  };
  const properties = {
    tags,
    note: string("", { minLength: 60 }),
    seats: integer("", { minimum: 50 }),
  };
  const simple = (...schema) => tried(...schema).find(({ id }) => id === "ordinary");
  expect(simple(properties, { required: Object.keys(properties) }).refusal).toBeUndefined();
  const word = string("", { pattern: "^(?=.*Q)(?=.*7).+$" });
  expect(simple({ word }, { required: ["word"] }).sense).toBe("other");
});

test("a value beyond a fractional bound is a whole number", () => {
  const calls = tried({ ratio: number("", { minimum: 1.1, maximum: 2.2 }) });
  expect(calls.flatMap((call) => call.arguments.ratio ?? [])).toEqual(
    expect.arrayContaining([1, 3]),
  );
});
