import path from "node:path";
import { describe, expect, test } from "vitest";
import { CONTENT, lessonFolders, loadCourse } from "@/lib/course/course";
import { loadExercises } from "@/lib/course/data-files";
import { grade } from "@/lib/exercises/grade";
import { parametersOf } from "@/lib/checker/schema/parameters";
import { toolsIn } from "@/lib/checker/tool";
import { fillMutants, schemaMutants } from "./mutants.testing";
import { proseMutants } from "./prose-mutants.testing";

const ENUM_SAYS_IT = "the enum allows only the same strings";
const NULL_FOR_NONE = "the parameter is optional, and `null` is another way to give no value";
const FORM_IS_SHORTER = "no value of the right form is that long";

const optionalEnum = (name) => ({
  [`${name}: no type`]: ENUM_SAYS_IT,
  ...optionalNumber(name),
});
const optionalNumber = (name) => ({
  [`${name}: also null`]: NULL_FOR_NONE,
  [`${name}: nullable`]: NULL_FOR_NONE,
});

/** The changes to a solution that leave a right answer, each with the reason. */
const SURVIVORS = {
  "mend-the-wrapper": {
    "tracking_number: new minLength": "the number in the description still fits",
    "tracking_number: new maxLength": FORM_IS_SHORTER,
    ...optionalEnum("detail"),
  },
  "schema-poll-options": {
    "options: new uniqueItems": "no poll needs the same option twice",
    "question: new maxLength": "the prompt does not say how long a question may be",
  },
  "schema-train-search": {
    "date: new maxLength": FORM_IS_SHORTER,
    ...optionalNumber("passengers"),
    ...optionalEnum("travel_class"),
  },
  "repair-vague-search": {
    "query: new maxLength": "the prompt asks for a few keywords",
    ...optionalEnum("section"),
    ...optionalNumber("limit"),
  },
  "repair-postage-from-log": optionalEnum("service"),
  "mend-for-gemini": {
    "from_dock: new maxLength": FORM_IS_SHORTER,
    "to_dock: new maxLength": FORM_IS_SHORTER,
  },
  "make-openai-strict": {
    "colour/anyOf/0: no type": ENUM_SAYS_IT,
    "colour/anyOf/0: also null": "the other branch allows `null` already",
    "colour/anyOf/0: nullable": "the other branch allows `null` already",
  },
  "pass-both-strict-modes": { "audience: no type": ENUM_SAYS_IT },
};

async function faults(exercise, answer) {
  const result = await grade(exercise, answer);
  if (result.outcome !== "graded") return [{ id: "(unreadable)", message: result.fault.message }];
  return result.checks.filter((check) => check.status !== "pass");
}

describe.each(lessonFolders(CONTENT).map((folder) => [path.basename(folder), folder]))(
  "%s",
  (_name, folder) => {
    // Loaded inside each test, so that one broken lesson does not hide the state of the others.
    const each = async (kinds, check) => {
      for (const exercise of loadExercises(folder)) {
        if (!kinds || kinds.includes(exercise.kind)) await check(exercise);
      }
    };

    test("every starter can be read, and fails", () =>
      each(undefined, async (exercise) => {
        expect
          .soft(await grade(exercise, exercise.starter), exercise.id)
          .toMatchObject({ passed: false });
      }));

    test("every solution and alternative passes, with no line in doubt", () =>
      each(undefined, async (exercise) => {
        for (const answer of [exercise.solution, ...exercise.alternatives]) {
          expect.soft(await faults(exercise, answer), exercise.id).toEqual([]);
        }
      }));

    test("every known mistake trips its check", () =>
      each(undefined, async (exercise) => {
        for (const [index, { answer, trips }] of exercise.mistakes.entries()) {
          const failed = (await faults(exercise, answer)).filter(
            (check) => check.status === "fail",
          );
          expect
            .soft(
              failed.map((check) => check.id),
              `${exercise.id} mistakes.${index}`,
            )
            .toContain(trips);
        }
      }));

    test("written answers come with an alternative and known mistakes", () =>
      each(["fill", "call", "schema", "workshop", "review", "executor"], (exercise) => {
        expect.soft(exercise.alternatives.length, `${exercise.id} alternatives`).toBeGreaterThan(0);
        expect.soft(exercise.mistakes.length, `${exercise.id} mistakes`).toBeGreaterThan(1);
      }));

    test(
      "a changed solution fails, unless the prompt allows the change",
      { timeout: 120_000 },
      () =>
        each(["schema", "fill"], async (exercise) => {
          const mutants =
            exercise.kind === "fill" ? fillMutants(exercise) : schemaMutants(exercise);
          const survivors = [];
          for (const { name, answer } of mutants) {
            const result = await grade(exercise, answer);
            expect.soft(result.outcome, `${exercise.id} ${name}`).toBe("graded");
            if (result.passed) survivors.push(name);
          }
          const allowed = Object.keys(SURVIVORS[exercise.id] ?? {});
          expect.soft(survivors.sort(), exercise.id).toEqual(allowed.sort());
        }),
    );

    test("every parameter of a solution is compared", () =>
      each(["schema"], ({ id, solution, requirements }) => {
        const compared = requirements.flatMap(({ compares }) => compares);
        const parameters = parametersOf(toolsIn(JSON.parse(solution))[0]);
        expect
          .soft(compared.map(({ parameter }) => parameter).sort(), id)
          .toEqual(parameters.map(({ path }) => path).sort());
      }));

    test("a follow-up does not give away the question before it", () =>
      each(["choice"], ({ id, questions }) => {
        for (const { follows, ask } of questions.filter((question) => question.follows)) {
          const { options } = questions.find((question) => question.id === follows);
          const named = options.filter(({ text }) => ask.includes(text));
          expect.soft(named.length, `${id}: ${ask}`).not.toBe(1);
          expect.soft(ask, id).not.toMatch(/no (?:call|tool)|call nothing|needs? a tool/i);
        }
      }));

    test("a workshop's steps list each line of its rubric once", () =>
      each(["workshop"], async (exercise) => {
        const { checks } = await grade(exercise, exercise.solution);
        const listed = exercise.steps.flatMap(({ lines }) => lines);
        expect
          .soft(
            listed.map(({ id }) => id),
            exercise.id,
          )
          .toEqual(checks.map(({ id }) => id));
      }));

    test("the checker has nothing against a model answer", () =>
      each(["schema", "workshop"], async (exercise) => {
        const { findings, advice = [] } = await grade(exercise, exercise.solution);
        expect.soft([...findings, ...advice], exercise.id).toEqual([]);
      }));
  },
);

const WRITTEN = loadCourse().exercises.filter(({ kind }) => kind === "schema" || kind === "fill");

/**
 * These suit the type of their new parameter, so they might be another way to describe it. With
 * `what` and `when` exchanged, the job is still said, in the wrong sentence.
 */
const IN_DOUBT =
  /^what: exchanged with when$|^(?:passengers|limit|bikes): pasted “How many roses”|^note: pasted “Send null/;

test.each(WRITTEN)("$id fails with its words exchanged, pasted or made false", async (exercise) => {
  const otherId =
    exercise.id === "make-openai-strict" ? "schema-train-search" : "make-openai-strict";
  const other = WRITTEN.find(({ id }) => id === otherId);
  for (const { name, answer } of proseMutants(exercise, other)) {
    const statuses = (await faults(exercise, answer)).map(({ status }) => status);
    expect.soft(statuses, name).toContain(IN_DOUBT.test(name) ? "unsure" : "fail");
  }
});
