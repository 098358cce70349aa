import { expect, test } from "vitest";
import { loadCourse } from "../../../catalogue/content/course";
import { grade } from "../../grade";

const exercise = (await loadCourse()).exercises.get("repair-postage-from-log");

async function failuresAfter(change) {
  const definition = JSON.parse(exercise.solution);
  change(definition.parameters.properties, definition.parameters);
  const { checks } = await grade(exercise, JSON.stringify(definition));
  const failures = checks.filter(({ status }) => status === "fail");
  return Object.fromEntries(failures.map((check) => [check.id, check]));
}

const wrongCalls = ({ calls }) => calls.filter(({ isRight }) => !isRight);

test("an invented member is shown in a call, with the reason", async () => {
  const failures = await failuresAfter(({ service }) => service.enum.push("next_day"));
  expect(Object.keys(failures)).toEqual(["service"]);
  expect(wrongCalls(failures.service)).toEqual([
    {
      arguments: { weight: 50, service: "next_day" },
      accepted: true,
      isRight: false,
      note: expect.stringContaining("should not, because the code knows `standard` and `express`"),
    },
  ]);
});

test("a good value that is refused is shown with the keyword's objection", async () => {
  const { range } = await failuresAfter(({ weight }) => (weight.multipleOf = 50));
  expect(wrongCalls(range)).toMatchObject([
    { arguments: { weight: 51 }, accepted: false, note: expect.stringContaining("multiple of 50") },
  ]);
});

test("a fault in one parameter does not fail the line of another", async () => {
  // This refuses the call that the comparison of `service` starts from.
  const failures = await failuresAfter(({ weight }) => (weight.minimum = 51));
  expect(Object.keys(failures)).toEqual(["range"]);
});

test("a gap is found among thousands of members", async () => {
  const grams = Array.from({ length: 5000 }, (_, index) => index + 50);
  const { range } = await failuresAfter(({ weight }) => (weight.enum = [...grams, 30000]));
  expect(wrongCalls(range)).toMatchObject([{ accepted: false }]);
});

test("a broken pattern that no call reaches is graded all the same", async () => {
  const failures = await failuresAfter((_, schema) => (schema.$defs = { code: { pattern: "(" } }));
  expect(Object.keys(failures)).toEqual(["valid"]);
});
