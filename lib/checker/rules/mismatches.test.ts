/** Kinds of disagreement between a parameter's words and its keywords, each beside wording that only looks like one. */
import { expect, test } from "vitest";
import { check } from "../check";
import { read } from "../read/read";

async function mismatchesOf(name, schema, description, about = "Books a table for dinner.") {
  const properties = { [name]: { ...schema, description } };
  const tool = {
    name: "book_table",
    description: about,
    parameters: { type: "object", properties },
  };
  const { findings } = check((await read(JSON.stringify(tool))).document);
  return findings.map(({ rule }) => rule).filter((rule) => rule.endsWith("-mismatch"));
}

const SEATS = { type: "integer", minimum: 1, maximum: 12 };
const MINUTES = { type: "integer", minimum: 15, maximum: 120, default: 60 };
const DISHES = { type: "array", maxItems: 4, items: { type: "string", maxLength: 40 } };
const AREA = { type: "string", enum: ["bar", "patio"] };
const DAY = { type: "string", format: "date" };
const EMAILS = { type: "array", items: { type: "string", format: "email" } };
const CODE = { type: "string", pattern: "^[A-Z][0-9]{2}$" };

const KINDS = [
  {
    rule: "bounds-mismatch",
    parameter: ["seats", SEATS],
    agrees: [
      "1 to 12. If omitted, at most 4.",
      "Without it, 4 are held at most.",
      "Leave it out to get no more than 4. Highest is 12.",
      "When the user gives no number, a maximum of 4 are held.",
      "Default: max 4",
      "Fewer than 13. Parties of 13 or more must phone.",
      "A dozen at most, typically 2 to 4",
      "Over 8 needs a deposit",
      "Anything below 1 or over 12 is refused",
    ],
    differs: [
      "1-20",
      "Fewer than 12",
      "Twenty at most",
      "Guests, such as 15",
      "If omitted, 4. At most 8.",
    ],
  },
  {
    rule: "bounds-mismatch",
    parameter: ["minutes", MINUTES],
    agrees: ["From a quarter of an hour up to two hours"],
    differs: ["Anything from 15 minutes up to three hours"],
  },
  {
    rule: "bounds-mismatch",
    parameter: ["dishes", DISHES],
    agrees: ["Up to 4, each within 40 characters", "Each at most 40 letters"],
    differs: ["Up to 4, each within 60 characters", "Exactly 2 dishes", "Up to 9 per call"],
  },
  {
    rule: "default-mismatch",
    parameter: ["minutes", MINUTES],
    agrees: ["An hour if omitted, at most 120", "Do not assume 30. Omit for 60."],
    differs: ["If they don't say, it is half an hour.", "Omit for 90"],
  },
  {
    rule: "default-mismatch",
    parameter: ["reminder", { type: "boolean", default: true }],
    agrees: ["Sent unless you turn this off", "On by default"],
    differs: ["Switched off unless you ask for it", "None is sent unless you set it to true"],
  },
  {
    rule: "unit-mismatch",
    parameter: ["cake_grams", { type: "integer" }],
    agrees: ["Users often give it in kg: 2 kg is 2000", "Convert from ounces", "450 for 1 lb"],
    differs: ["In kilograms", "So 2 kg is 200", "Convert grams to ounces"],
  },
  {
    rule: "unit-mismatch",
    parameter: ["deposit_cents", { type: "integer" }],
    agrees: ["In euro cents, not in euros"],
    differs: ["The deposit in pounds"],
  },
  {
    rule: "enum-mismatch",
    parameter: ["area", AREA],
    agrees: [
      'Use "patio", never "garden"',
      'If the user says "garden", send patio',
      "Use patio for dogs",
      "Pick bar for quick drinks and patio or bar for meals",
    ],
    differs: [
      "Either inside or outside",
      "Bar or garden.",
      "Use garden for dogs",
      "Choose window, corner or booth seats",
    ],
  },
  {
    rule: "format-mismatch",
    parameter: ["day", DAY],
    agrees: [
      "YYYY-MM-DD, not DD/MM/YYYY",
      "9 March 2027 is 2027-03-09",
      "Not before 1 May 2027",
      "For words like 'Friday', work out the day",
    ],
    differs: [
      "As YYYYMMDD",
      "Such as 3 April",
      "Month, then day, then year",
      "Like 3/4/2027, not in words",
    ],
  },
  {
    rule: "format-mismatch",
    parameter: ["guests", EMAILS],
    agrees: ["Email addresses, not names", "Not their work email"],
    differs: ["First names only. Do not pass email addresses."],
  },
  {
    rule: "format-mismatch",
    parameter: ["voucher", { type: "string", maxLength: 5 }],
    agrees: ["Such as V-204"],
    differs: ["Such as V-20418"],
  },
  {
    rule: "format-mismatch",
    parameter: ["table", CODE],
    agrees: ["Such as K12", "Like the one on the receipt"],
    differs: ["Such as K123"],
  },
];

test.each(KINDS)("$rule on $parameter.0", async ({ rule, parameter, agrees, differs }) => {
  for (const words of agrees)
    expect.soft(await mismatchesOf(...parameter, words), words).toEqual([]);
  for (const words of differs)
    expect.soft(await mismatchesOf(...parameter, words), words).toEqual([rule]);
});

test("a parameter cannot ask for another time zone than its tool does", async () => {
  const inZone = (words) =>
    mismatchesOf("start", { type: "string" }, words, "Books a table. All times are in UTC.");
  expect(await inZone("In the guest's local time")).toEqual(["format-mismatch"]);
  expect(await inZone("In UTC, not in local time")).toEqual([]);
});
