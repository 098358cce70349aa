import { describe, expect, test } from "vitest";
import { loadCourse } from "@/lib/catalogue/content/course";
import { gradeExecutor } from "@/lib/exercises/executor/grade";

const exercises = [...(await loadCourse()).exercises.values()];
const exerciseWithId = (id) => exercises.find((exercise) => exercise.id === id);

/** `wrong` pairs a piece of a program with words from the reason that it is given. */
function variants(id, programWith, { right, wrong }) {
  const reasonsFor = async (piece) => {
    const { checks } = await gradeExecutor(exerciseWithId(id), programWith(piece));
    return checks.filter(({ status }) => status !== "pass").map(({ message }) => message);
  };
  test.each(right)("passes %s", async (piece) => {
    expect(await reasonsFor(piece)).toEqual([]);
  });
  test.each(wrong)("fails %s", async (piece, reason) => {
    expect((await reasonsFor(piece)).join("\n")).toContain(reason);
  });
}

/** The exercise's solution, with one text replaced wherever it stands. */
const replacing = (id, pattern) => (piece) =>
  exerciseWithId(id).solution.replace(pattern, () => piece);

describe("the content of a good result", () => {
  variants("run-every-call", replacing("run-every-call", "JSON.stringify(result)"), {
    right: [
      "JSON.stringify({ result })",
      "JSON.stringify({ ok: true, ...result })",
      "JSON.stringify({ result, error: null })",
      "JSON.stringify({ status: 'success', data: result, errors: [] })",
      "JSON.stringify({ tool: call.function.name, args, output: result })",
      "JSON.stringify(result), is_error: false",
    ],
    wrong: [
      ["JSON.stringify({ error: result })", "marked as an error"],
      ["JSON.stringify({ ok: false, result })", "marked as an error"],
      ["JSON.stringify({ status: 'failed', data: result })", "marked as an error"],
      ["JSON.stringify({ result, error: 'Timed out' })", "marked as an error"],
      ["JSON.stringify(result), is_error: true", "marked as an error"],
      ["JSON.stringify({ ...result, area: 1 })", "should be"],
      ["JSON.stringify({ result, or: { population: 1 } })", "should be"],
      ["results[0]?.content ?? JSON.stringify(result)", "should be"],
      ["'['.repeat(50000) + ']'.repeat(50000)", "should be"],
    ],
  });
});

describe("the calls that are run", () => {
  const calls = "(message.tool_calls ?? [])";
  variants("run-every-call", replacing("run-every-call", "message.tool_calls ?? []"), {
    right: [`[...${calls}].reverse()`],
    wrong: [
      [`${calls}.slice(0, 3)`, "never ran"],
      [`new Map(${calls}.map((c) => [JSON.stringify(c.function), c])).values()`, "look the same"],
    ],
  });
});

test.each([
  ["run-every-call", "const results = [];", "", "const results = [];"],
  ["loop-until-answered", "let turn = 0", "", "let turn = 0;"],
  ["loop-until-answered", /const messages = \[(.*)\]/, "messages.push($1)", "const messages = [];"],
])("%s fails with `%s` kept from one call to the next", async (id, inside, left, outside) => {
  const exercise = exerciseWithId(id);
  const { checks } = await gradeExecutor(
    exercise,
    outside + exercise.solution.replace(inside, left),
  );
  expect(checks.filter(({ status }) => status !== "pass")).toMatchObject([
    { message: expect.stringContaining("goes wrong when it is called again") },
  ]);
});

describe("the form of an error", () => {
  const errors = /(?<=return )\{ error: .* \}(?=;)/g;
  variants("answer-broken-calls", replacing("answer-broken-calls", errors), {
    right: [
      "{ error: { unknown_tool_or_invalid_json: true } }",
      "{ error: 'Herramienta o argumentos incorrectos' }",
      "{ errors: ['呼び出せません'] }",
      "{ success: false, message: 'Nope' }",
      "{ isError: true, content: [{ type: 'text', text: 'Nope' }] }",
      "{ status: 400, detail: name }",
      "{ status: 'error', code: 'BAD_CALL' }",
      "{ message: `Couldn't run ${name}` }",
      "'Unknown tool or invalid JSON'",
    ],
    wrong: [
      ["{ capital: 'Lima' }", "take for a result"],
      ["'ok'", "take for a result"],
      ["'The capital is Lima.'", "take for a result"],
      ["'Finished with no errors'", "take for a result"],
      ["{ capital: 'unknown' }", "take for a result"],
      ["{ name, text }", "take for a result"],
      ["{ error: null, result: 'done' }", "take for a result"],
      ["{ error: 'none' }", "take for a result"],
      ["{ ok: true, message: 'Nothing to do' }", "take for a result"],
      ["{ error: true }", "not enough"],
      ["{ error: ' ' }", "not enough"],
      ["{ error: String({}) }", "not enough"],
      ["'['.repeat(50000) + ']'.repeat(50000)", "not enough"],
      ["{ error: 'Invalid JSON' }", "wrong reason"],
      ["{ error: 'Unknown tool' }", "wrong reason"],
    ],
  });
});

describe("the lookup", () => {
  const lookup = "Object.hasOwn(registry, name)";
  variants("answer-broken-calls", replacing("answer-broken-calls", lookup), {
    right: [
      "['get_population', 'get_country_info'].includes(name)",
      "Object.prototype.hasOwnProperty.call(registry, name)",
      "(registry[name] && !(name in Object.prototype))",
    ],
    wrong: [
      ["(name.startsWith('get_') && registry[name])", "`get_settings` is not a tool"],
      ["(registry[name] && !['constructor', 'valueOf'].includes(name))", "is one of the tools"],
      ["Object.hasOwn(registry, (name = name.toLowerCase()))", "should not have"],
      ["Object.keys(registry).join().includes(name)", "not a function"],
    ],
  });
});

describe("validating and catching", () => {
  const { starter } = exerciseWithId("validate-and-catch");
  const programWith = ([invalid, thrown, when = "problems.length"]) =>
    starter.replace(
      "return registry[name](args);",
      `const problems = validate(name, args);
       if (${when}) return ${invalid};
       try { return registry[name](args); } catch (e) { return ${thrown}; }`,
    );
  const caught = "{ error: e.message }";
  variants("validate-and-catch", (piece) => programWith(piece.split(" | ")), {
    right: [
      "problems | e.message",
      "{ problems } | { population: null, note: e.message }",
      "{ problems } | { status: 'error', population: 0, note: e.message }",
      "(args ? { problems } : { error: 'Send an object' }) | e.message",
      "{ error: JSON.stringify(problems) } | { error: 'Try later' }",
      "{ ok: false, issues: problems.map((message) => ({ message })) } | String(e)",
      "`Bad call: ${problems.join('\\n').replaceAll('`', '').toUpperCase()}` | `${name} failed`",
    ],
    wrong: [
      [`{ error: 'Unexpected error' } | ${caught}`, "leaves out the problem"],
      [`{ error: 'Invalid', args } | ${caught}`, "leaves out the problem"],
      [`{ error: problems[0] } | ${caught}`, "leaves out the problem"],
      [`{ ok: true, problems } | ${caught}`, "take for a result"],
      ["args | args", "take for a result"],
      ["{ problems } | { status: 'success' }", "take for a result"],
      ["{ problems } | { population: 0 }", "not enough"],
      ["{ problems } | { population: 0, note: e.message }", "take for a result"],
      [`{ problems } | ${caught} | args && problems.length`, "ran with `null`"],
      ["{ problems } | { error: 'The arguments are not valid JSON.' }", "wrong reason"],
      [`{ problems } | ${caught} | problems.length === 1`, "should not have"],
      [`{ problems } | ${caught} | problems.length && args.country`, "should not have"],
    ],
  });
});

describe("what the loop sends back", () => {
  const adding = replacing("loop-until-answered", "messages.push(reply, ...results);");
  const each = (fields) => `messages.push(reply, ...results.map((r, i) => ({ ...r, ${fields} })));`;
  const calls = (fields) =>
    `messages.push({ ...reply, tool_calls: reply.tool_calls.map((c) => ({ ...c, ${fields} })) }, ...results);`;
  variants("loop-until-answered", adding, {
    right: [
      "messages.push(reply, ...results.reverse());",
      "messages.push(structuredClone(reply), ...results);",
      "messages.push({ role: 'assistant', tool_calls: reply.tool_calls }, ...results);",
      "messages.push(reply, ...results, { role: 'system', content: 'Be brief.' });",
      "messages.push(reply, ...results); if (turn === 8) messages.push({ role: 'user', content: 'Answer now.' });",
      each("name: reply.tool_calls[i].function.name"),
    ],
    wrong: [
      [each("content: ''"), "should be"],
      [each("content: results[0].content"), "returns for Peru"],
      [each("content: results.at(-1 - i).content"), "returns for Kenya"],
      [each("content: String(r)"), "[object Object]"],
      [each("content: r.content.includes('error') ? '\"ok\"' : r.content"), "take for a result"],
      [each("role: 'user'"), 'needs `"tool"`'],
      [calls("function: { ...c.function, arguments: '{}' }"), "not what the model wrote"],
      [
        calls("function: { ...c.function, arguments: JSON.parse(c.function.arguments) }"),
        "not what the model wrote",
      ],
      [calls("type: undefined"), "not what the model wrote"],
      ["messages.push({ ...reply, content: 'Lima' }, ...results);", "not what the model wrote"],
      ["messages.push({ ...reply, role: 'user' }, ...results);", 'role `"assistant"`'],
      ["messages.unshift(reply, ...results);", "does not come first"],
      ["messages.splice(1, 0, reply, ...results);", "not in its place"],
      ["messages.splice(1, 99, reply, ...results);", "are missing"],
      ["messages.push(reply, ...results, messages[0]);", "there twice"],
      ["messages.push(reply, ...results, reply, ...results);", "one assistant message too many"],
      [
        "for (const m of messages.slice(1)) m.content = ''; messages.push(reply, ...results);",
        "not enough",
      ],
    ],
  });
});

describe("how the loop ends", () => {
  variants("loop-until-answered", replacing("loop-until-answered", /throw .*/), {
    right: [
      "throw 'Enough';",
      "throw new RangeError('Turns');",
      "return 'I gave up.';",
      "return 'The model is still calling tools after 10 tries.';",
      "return 'It kept asking for more.';",
      "return 'Maximum number of turns reached';",
      "return { error: 'Demasiadas vueltas' };",
      "return new Error('Too many turns');",
    ],
    wrong: [
      ["", "returned nothing"],
      ["return '';", "gave up"],
      ["return 'About a million.';", "gave up"],
      ["return question;", "gave up"],
      ["return messages;", "gave up"],
      ["return messages.at(-1).content;", "gave up"],
      ["return reply.content;", "ReferenceError"],
    ],
  });

  const ending = "if (results.length === 0) return reply.content;";
  variants("loop-until-answered", replacing("loop-until-answered", ending), {
    right: ["if (!reply.tool_calls?.length) return reply.content;"],
    wrong: [["if (!results.length) return (await askModel(messages)).content;", "asked it again"]],
  });
});
