import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { draftBlank, draftRequirements } from "../../exercises/definition/draft-demands";
import { nodeRunner } from "../../workers/in-node";
import { LAUNDRY } from "../workshop.testing";
import { runHere } from "./run.testing";
import { validate } from "./validate";

const TOOL = {
  name: "book_table",
  description: "Books a table at the restaurant for one evening. Returns the booking number.",
  parameters: {
    type: "object",
    properties: {
      guests: {
        type: "integer",
        minimum: 1,
        maximum: 8,
        default: 3,
        description: "How many people will eat",
      },
      area: { type: "string", enum: ["inside", "garden"], description: "Where the table stands" },
      quiet: { type: "boolean", description: "Whether the table must be far from the music" },
    },
    required: ["area"],
  },
};

const json = (value) => JSON.stringify(value, null, 2);
const CALL = { guests: 2, area: "garden", quiet: true };
const ACCEPTS = [CALL, { ...CALL, quiet: false }].map((call) => ({
  call,
  because: "it is a usual booking",
}));

const LAX = {
  id: "book-table",
  kind: "schema",
  title: "Book a table",
  prompt: "Write the parameters.",
  starter: json({ ...TOOL, parameters: { type: "object", additionalProperties: false } }),
  solution: json(TOOL),
  requirements: [{ id: "calls", label: "It takes a booking", accepts: ACCEPTS }],
};

/** What the messages about `LAX` tell its author to add. */
const REMEDIES = {
  accepts: [...ACCEPTS, { call: { area: "inside" }, because: "the rest is optional" }],
  refuses: [{ call: { guests: 2 }, because: "the area is required" }],
  name: "book_table",
  rules: ["description-missing", "description-thin"],
  keeps: ["parameters", "parameter-descriptions"],
  compares: [
    { parameter: "guests", because: "a table seats 1 to 8", assumes: 3 },
    { parameter: "area", because: "there are two areas" },
    { parameter: "quiet", because: "it is yes or no" },
  ],
};

const demanding = (more) => ({ ...LAX, requirements: [{ ...LAX.requirements[0], ...more }] });
const SOUND = demanding(REMEDIES);

const checked = (exercise, run = runHere) => validate(stringify(exercise), "full", run);
const problemsIn = async (exercise) => (await checked(exercise)).problems;
const saying = (text) => expect.stringContaining(text);

test("the wrong answers that pass are named, with what to add for each sort", async () => {
  const problems = await problemsIn(LAX);
  expect(problems.map(({ message }) => /\. (Add .*?\.) ?(?:If|$)/.exec(message)[1])).toEqual([
    "Add `name: book_table` to a requirement.",
    "Add `name: book_table` to a requirement.",
    "Add `rules: [description-missing, description-thin]` to a requirement.",
    "Add `guests` to a requirement's `compares`.",
    "Add to `accepts` a call that has only the required parameters, and to `refuses` a call without each required one.",
    "Add `area` to a requirement's `compares`.",
    "Add `quiet` to a requirement's `compares`.",
    "Add `keeps: [parameters]` to a requirement.",
    "Add `keeps: [parameter-descriptions]` to a requirement.",
  ]);
  expect(problems[3]).toMatchObject({ at: ["requirements"], allows: ["guests"] });
  expect(problems[3].message).toMatch(
    /^A wrong answer passes: the solution with no `guests`\. So do \d+ others like it\./,
  );
});

test("the form is told the same in its own labels, with no name from the YAML", async () => {
  for (const { inForm } of await problemsIn(LAX)) {
    expect(inForm).toMatch(/^A wrong answer passes: .*“/);
    expect(inForm).not.toMatch(/`(?:accepts|refuses|compares|keeps|rules|allows|name)\b/);
  }
});

test("each tool of a solution is changed, and drafted requirements cover them all", async () => {
  const toolWith = (name, parameter) => ({
    ...TOOL,
    name,
    parameters: { type: "object", properties: { size: parameter }, required: ["size"] },
  });
  const { area, quiet } = TOOL.parameters.properties;
  const solution = json([toolWith("book_table", quiet), toolWith("move_table", area)]);
  const brief = {
    does: "books a table",
    verbs: ["book"],
    things: ["table"],
    requests: ["Book it"],
  };
  const drafted = await draftRequirements(solution);
  expect(await problemsIn({ ...LAX, solution, brief, requirements: drafted })).toEqual([]);

  const requirements = drafted.filter(({ id }) => id !== "tool-move-table-parameter-size");
  const problems = await problemsIn({ ...LAX, solution, brief, requirements });
  expect(problems[0]).toMatchObject({
    message: saying("Add `size` to a requirement's `compares`, and a call that has `size`"),
    allows: ["move_table: size"],
  });
  expect(problems[0].message).toContain("`tool: move_table`");
});

test("adding that makes it sound, though an enum with no type and a default of 3 pass", async () => {
  expect(await checked(SOUND)).toMatchObject({ problems: [], warnings: [] });
});

test("a solution in YAML or inside a provider's envelope is changed too", async () => {
  const solution = stringify({ type: "function", function: TOOL });
  expect(await problemsIn({ ...SOUND, solution })).toEqual([]);
  expect(
    await problemsIn({ ...demanding({ ...REMEDIES, name: undefined }), solution }),
  ).toMatchObject([{ allows: ["tool: renamed"] }]);
});

test("an author can allow any answer but an idle one", async () => {
  const allows = (await problemsIn(LAX)).flatMap((problem) => problem.allows ?? []);
  expect(await problemsIn({ ...demanding({ name: "book_table" }), allows })).toEqual([]);
  expect(
    await problemsIn({ ...LAX, allows: [...allows, "an empty tool", "an unrelated tool"] }),
  ).toEqual([
    {
      at: ["requirements"],
      line: expect.any(Number),
      message: saying("no description and no parameters"),
      inForm: saying("“The tool must have this name”"),
    },
  ]);
});

test("a failing solution is reported at its line, with the check and the call, and nothing else is", async () => {
  const solution = LAX.solution.replace('"maximum": 8', '"maximum": 1');
  const text = stringify({ ...LAX, solution }, { blockQuote: "literal" });
  const { exercise, problems } = await validate(text, "full", runHere);
  expect(exercise.id).toBe("book-table");
  expect(problems).toMatchObject([
    { at: ["solution"], message: saying("fails the check `calls` (“It takes a booking”)") },
  ]);
  expect(problems[0].message).toContain('"guests":2');
  expect(text.split("\n")[problems[0].line - 1]).toMatch(/"maximum": 1|"guests"/);
  expect((await validate(text, "shape", runHere)).problems).toEqual([]);
});

test.each([
  [{ starter: LAX.solution }, ["starter"], "passes as it is"],
  [{ solution: '{"name": ' }, ["solution"], "cannot be"],
  [{ alternatives: [LAX.starter] }, ["alternatives", 0], "fails the check `calls`"],
  [
    { mistakes: [{ answer: LAX.solution, trips: "calls" }] },
    ["mistakes", 0, "answer"],
    "fails no check",
  ],
  [
    { mistakes: [{ answer: LAX.starter, trips: "call" }] },
    ["mistakes", 0, "trips"],
    "fails the check `calls`",
  ],
  [
    demanding({ compares: [{ parameter: "day", because: "so" }] }),
    ["solution"],
    "no parameter day",
  ],
])("fault %# is reported at its field", async (change, at, message) => {
  expect(await problemsIn({ ...SOUND, ...change })).toMatchObject([
    { at, message: saying(message) },
  ]);
});

test("a starter with a syntax error is a warning, since fixing it may be the task", async () => {
  expect(await checked({ ...SOUND, starter: '{"name": ' })).toMatchObject({
    problems: [],
    warnings: [{ at: ["starter"] }],
  });
});

test("a mutant that leaves the grader unsure does not stop an author", async () => {
  const doubting = async (name, ...args) => {
    const outcome = await runHere(name, ...args);
    if (name !== "tryAnswer" || !args[1].includes('"foo"')) return outcome;
    return { outcome: "graded", passed: true, checks: [{ id: "calls", status: "unsure" }] };
  };
  expect((await checked(SOUND, doubting)).problems).toEqual([]);
});

const FILL = {
  id: "fill-it",
  kind: "fill",
  title: "Fill it",
  prompt: "A table seats up to 8.",
  template: LAX.solution
    .replace('"integer"', '"{{type}}"')
    .replace('"maximum": 8', '"maximum": {{most}}'),
  blanks: [
    {
      id: "type",
      label: "Type",
      solution: "integer",
      why: "Whole.",
      accepts: ACCEPTS,
      compares: [REMEDIES.compares[0]],
    },
    { id: "most", label: "Most", solution: "8", why: "Eight.", compares: [REMEDIES.compares[0]] },
  ],
};

test("a fill exercise's faults are reported at its blanks", async () => {
  expect(await problemsIn(FILL)).toEqual([]);
  const lax = FILL.blanks.map((blank) => ({ ...blank, compares: [], accepts: ACCEPTS }));
  expect(await problemsIn({ ...FILL, blanks: lax })).toMatchObject([
    {
      at: ["blanks", 0],
      message: saying("`number` in the blank `type`"),
      allows: ["type: number"],
    },
    // 8.5 allows the same whole numbers.
    { at: ["blanks", 1], allows: ["most: 7", "most: 7.5", "most: 9"] },
  ]);
  const wrong = lax.with(1, { ...lax[1], solution: "1" });
  expect(await problemsIn({ ...FILL, blanks: wrong })).toContainEqual(
    expect.objectContaining({ at: ["blanks", 1, "solution"] }),
  );
});

test.each([
  ['"additionalProperties": ', "false"],
  ['"strict": ', "true"],
])("a blank after %s gets a check that only its right answer passes", async (before, solution) => {
  const parameters = { ...TOOL.parameters, additionalProperties: false };
  const whole = json({ ...TOOL, parameters, strict: true });
  const drafted = await draftBlank(whole, whole.indexOf(before) + before.length);
  const template = whole
    .replace('"integer"', '"{{type}}"')
    .replace(before + solution, `${before}{{last}}`);
  const blanks = [FILL.blanks[0], { id: "last", solution, why: "Right.", ...drafted }];
  expect(await problemsIn({ ...FILL, template, blanks })).toEqual([]);
});

test("a workshop whose steps never read the description is told which line to add", async () => {
  const lines = ["name", "parameters"].map((id) => ({ id, label: "It is right" }));
  const steps = [{ id: "all", title: "All", guidance: "Write it.", lines }];
  expect(await problemsIn({ ...parse(LAUNDRY), steps })).toMatchObject([
    { at: ["steps"], message: saying("`checks: [what]`") },
  ]);
});

test("a question needs no hints or reasons, but its options must differ", async () => {
  const asking = (text) => ({
    id: "q",
    kind: "choice",
    title: "Q",
    prompt: "Choose.",
    questions: [
      {
        id: "q",
        ask: "Which?",
        options: [
          { id: "a", text: "One", correct: true },
          { id: "b", text },
        ],
      },
    ],
  });
  expect(await problemsIn(asking("Two"))).toEqual([]);
  expect(await problemsIn(asking("One"))).toMatchObject([
    { at: ["questions", 0, "options"], message: saying("“One”") },
  ]);
  expect(await problemsIn(asking("O\u200bne"))).toHaveLength(1);
});

test("a schema that runs for ever is stopped, and too large a text is not read", async () => {
  const runner = nodeRunner("./dist/worker.js");
  onTestFinished(() => runner.close());
  const solution = LAX.solution.replace(
    '"type": "string"',
    '"type": "string", "pattern": "^(a+)+$"',
  );
  const accepts = [{ call: { area: `${"a".repeat(60)}!` }, because: "so" }];
  expect(
    (await checked({ ...demanding({ accepts }), solution }, runner.run.bind(runner))).problems,
  ).toMatchObject([{ at: ["solution"], message: saying("was stopped") }]);
  expect((await validate("#".repeat(300_000), "shape")).problems).toEqual([
    { at: [], message: saying("256 kB") },
  ]);
});

test("a value that a call's key names as right must fit the schema", async () => {
  const withGuests = (oneOf) => ({
    id: "book",
    kind: "call",
    title: "Book a table",
    prompt: "Write the call.",
    tools: [TOOL],
    request: "A table for two in the garden.",
    expect: {
      tool: TOOL.name,
      because: "it books tables",
      arguments: {
        guests: { oneOf, because: "two will eat" },
        area: { oneOf: ["garden"], because: "they ask for it" },
      },
    },
    solution: json({ name: TOOL.name, arguments: { guests: 2, area: "garden" } }),
  });
  expect(await problemsIn(withGuests([2]))).toEqual([]);
  expect(await problemsIn(withGuests([2, "two"]))).toMatchObject([
    { at: ["expect", "arguments", "guests", "oneOf", 1], message: saying("schema refuses") },
  ]);
  const other = { name: "cancel", description: "Cancels.", parameters: { type: "dict" } };
  expect(await problemsIn({ ...withGuests([2]), tools: [TOOL, other] })).toMatchObject([
    { at: ["tools", 1, "parameters"], message: saying("`/type`") },
  ]);
});
