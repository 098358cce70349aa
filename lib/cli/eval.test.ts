import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { KEY, startMockProvider } from "@/scripts/mock-provider/server";
import { MODEL } from "@/scripts/mock-provider/wires";
import { PROVIDERS } from "../lab/model/connection";

const TOOLS = `
tools:
  - name: get_tide
    description: Gets the tide.
    parameters: { type: object, properties: { port: { type: string } }, required: [port] }
  - name: get_wind
    description: Gets the wind.
`;
const expecting = (requests) =>
  `${TOOLS}requests:\n${Object.entries(requests)
    .map(([text, expected]) => `  - { text: ${text}, expected: ${expected} }\n`)
    .join("")}`;

const tide = { name: "get_tide", arguments: '{"port": "Hull"}' };
const REPLIES = {
  right: { calls: [tide] },
  prose: { text: "It is high." },
  twice: { calls: [tide, tide] },
  both: { calls: [tide, { name: "get_wind", arguments: "{}" }] },
  invalid: { calls: [{ ...tide, arguments: '{"port": 7}' }] },
  malformed: { calls: [{ ...tide, arguments: '{"port": ' }] },
  unknown: { calls: [{ ...tide, name: "get_moon" }] },
  refused: { status: 400, message: `Invalid schema, sent with ${KEY}` },
  cut: { text: "Let me th", isCutOff: true },
  silent: new Promise(() => undefined),
};

async function setUp(provider) {
  const mock = await startMockProvider(PROVIDERS[provider].wire);
  const folder = mkdtempSync(path.join(tmpdir(), "toolwright-eval-"));
  onTestFinished(async () => {
    await mock.stop();
    rmSync(folder, { recursive: true });
  });
  mock.script = ({ text }) => REPLIES[text];
  const file = path.join(folder, "experiment.yaml");
  const state = { mock, folder, child: undefined };
  state.run = (experiment, flags = [], key = KEY) =>
    new Promise((resolve) => {
      writeFileSync(file, experiment);
      const connection = ["--provider", provider, "--model", MODEL, "--address", mock.address];
      const env = { ...process.env, [PROVIDERS[provider].keyVariable]: key };
      state.child = execFile(
        process.execPath,
        ["bin/toolwright.mjs", "eval", file, ...connection, ...flags],
        { env },
        (error, stdout, stderr) => {
          const report = stdout.startsWith("{") ? JSON.parse(stdout) : undefined;
          resolve({
            status: error?.code ?? 0,
            stdout,
            stderr,
            report,
            variant: report?.variants[0],
          });
        },
      );
    });
  return state;
}

const allExpectingTide = (...texts) =>
  expecting(Object.fromEntries(texts.map((text) => [text, "get_tide"])));

describe.each(["openai", "anthropic", "gemini", "mistral"])("with %s", (provider) => {
  test("each kind of reply is counted as what it is", async () => {
    const { run } = await setUp(provider);
    const { status, variant, stderr } = await run(
      allExpectingTide("right", "prose", "twice", "both", "invalid", "unknown"),
      ["--json"],
    );
    expect(status).toBe(0);
    expect(stderr).toContain("6 of 6 answered");
    expect(variant).toMatchObject({ right: 3, answered: 6, calls: 7, validCalls: 5 });
    expect(variant.misses).toMatchObject([
      { request: "prose", chosen: "(no tool)", text: "It is high." },
      { request: "both", chosen: "(several)" },
      {
        request: "invalid",
        chosen: "get_tide",
        calls: [{ reason: expect.stringContaining("port") }],
      },
      { request: "unknown", chosen: "(unknown tool)" },
    ]);
  });

  test("malformed arguments are invalid, and a right choice if the tool is known", async () => {
    const { run } = await setUp(provider);
    const { stdout } = await run(allExpectingTide("right", "malformed"));
    // Gemini withholds the call, and here does not name its tool.
    expect(stdout).toContain(provider === "gemini" ? "As written: 50%" : "As written: 100%");
    expect(stdout).toContain("Arguments were valid in 1 of 2 calls");
    expect(stdout).toContain(
      provider === "gemini" ? "MALFORMED_FUNCTION_CALL" : "The arguments are not a JSON object.",
    );
  });
});

describe("failures", () => {
  const provider = "mistral";

  test("failed requests say what to do, count as no choice, and are all that a second run asks", async () => {
    const { run, mock, folder } = await setUp(provider);
    const results = path.join(folder, "results.jsonl");
    const experiment = allExpectingTide("refused", "right", "twice", "silent", "invalid", "cut");
    const flags = ["--json", "--timeout", "2", "--threshold", "1", "--results", results];
    const first = await run(experiment, flags);
    expect(first).toMatchObject({
      status: 2,
      report: { passed: false },
      variant: { share: 1, answered: 3 },
    });
    expect(first.stderr).toMatch(/Request 1 failed: .*\(400\)\. Check that .*Invalid schema/);
    expect(first.stderr).toContain("Request 4 failed: No answer came within 2 s. Try again");
    expect(first.stderr).toContain("Request 6 failed: The model reached the limit on its output");
    expect(first.stdout + first.stderr + readFileSync(results, "utf8")).not.toContain(KEY);

    mock.script = () => REPLIES.right;
    mock.asked.length = 0;
    expect(await run(experiment, flags)).toMatchObject({ status: 0, variant: { answered: 6 } });
    expect(mock.asked.map(({ text }) => text).sort()).toEqual(["cut", "refused", "silent"]);
  });

  test("a wrong key stops the run, and is not printed", async () => {
    const { run } = await setUp(provider);
    const { status, stderr } = await run(
      `${allExpectingTide("right")}repeats: 10`,
      [],
      "sk-mistaken",
    );
    expect(status).toBe(2);
    expect(stderr.match(/The key was refused \(401\)\. Check/g).length).toBeLessThanOrEqual(3);
    expect(stderr).not.toContain("sk-mistaken");
  });

  test("a rate limit is waited out for as long as Retry-After says", async () => {
    const { run, mock } = await setUp(provider);
    mock.script = () =>
      mock.asked.length === 1 ? { status: 429, headers: { "Retry-After": "1" } } : REPLIES.right;
    const { status, stderr } = await run(allExpectingTide("right"));
    expect(status).toBe(0);
    expect(stderr).toContain("Waiting 1 s");
    expect(mock.asked[1].at - mock.asked[0].at).toBeGreaterThanOrEqual(1000);
  });
});

test("the threshold names the variants that fall short", async () => {
  const { run, mock } = await setUp("litellm");
  mock.script = ({ tools }) =>
    tools.some(({ description }) => description === "Clear") ? REPLIES.right : REPLIES.prose;
  const variants =
    "tool: get_tide\nvariants: [{name: A, description: Clear}, {name: B, description: Vague}]";
  const { status, stdout, stderr } = await run(allExpectingTide("one", "two") + variants, [
    "--threshold",
    "0.9",
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain("Below the threshold of 0.9: B");
  expect(stdout).toContain("That is within the noise");
});

test("variants are compared on the requests that all answered, and the one that did not is named", async () => {
  const { run, mock } = await setUp("ollama");
  mock.script = ({ text, tools }) => {
    if (text === "easy") return REPLIES.right;
    const isA = tools.some(({ description }) => description === "Long");
    return text === "hopeless" || isA ? REPLIES.cut : REPLIES.prose;
  };
  const variants = `tool: get_tide
variants: [{name: A, description: Long}, {name: B, description: Short}, {name: C, description: Odd}]`;
  const { status, stdout, stderr } = await run(
    allExpectingTide("hopeless", "hard", "easy") + variants,
  );
  expect(status).toBe(2);
  expect(stdout).toContain("“A” and “B” did equally well on the 1 request that all 3 variants");
  expect(stderr).toContain("Request 2 failed for “A”");
  expect(stderr).toContain("4 calls had no answer (2 of “A”, 1 of “B” and 1 of “C”)");
});

test("withheld calls do not pass a threshold, and are not asked again", async () => {
  const { run, mock, folder } = await setUp("gemini");
  const flags = ["--threshold", "0.9", "--results", path.join(folder, "results.jsonl")];
  const experiment = allExpectingTide("right", "malformed");
  await run(experiment, flags);
  const { status, stderr, report } = await run(experiment, [...flags, "--json"]);
  expect(status).toBe(1);
  expect(report.variants).toMatchObject([{ share: 0.5, calls: 2, validCalls: 1 }]);
  expect(stderr).toContain("Below the threshold of 0.9: As written");
  expect(mock.asked).toHaveLength(2);
});

test("the flags reach the request, and what is not sent is said", async () => {
  const { run, mock, folder } = await setUp("anthropic");
  const tools = path.join(folder, "tools.json");
  const shipped = { name: "get_tide", input_schema: { type: "object" }, input_examples: [{}] };
  writeFileSync(tools, JSON.stringify([{ ...shipped, defer_loading: true }]));
  const settings = ["--max-tokens", "9000", "--reasoning-effort", "low", "--timeout", "900"];
  const flags = [...settings, "--tools", tools, "--json"];
  const { status, report, stderr } = await run(allExpectingTide("right"), flags);
  expect(status).toBe(0);
  const body = JSON.parse(mock.asked[0].body);
  expect(body).toMatchObject({ max_tokens: 9000, output_config: { effort: "low" } });
  expect(body.tools).toEqual([shipped]);
  expect(report.model).toContain("with reasoning effort low");
  expect(stderr).toContain(`Note: ${report.omissions[0]}`);
});

test("an interrupted run reports what it has", async () => {
  const state = await setUp("ollama");
  state.mock.script = ({ text }) => {
    if (text === "silent") state.child.kill("SIGINT");
    return REPLIES[text];
  };
  const { status, variant } = await state.run(allExpectingTide("right", "silent", "prose"), [
    "--json",
  ]);
  expect({ status, answered: variant.answered }).toEqual({ status: 2, answered: 1 });
});

test("a long Retry-After, a redirect and a stopped server each end the run with advice", async () => {
  const { run, mock } = await setUp("ollama");
  const elsewhere = await setUp("ollama");
  mock.script = () => ({ status: 429, headers: { "Retry-After": "3600" } });
  expect((await run(allExpectingTide("right"))).stderr).toContain("Wait 3600 s and try again");
  mock.script = () => ({
    status: 307,
    headers: { Location: `${elsewhere.mock.address}/chat/completions` },
  });
  expect((await run(allExpectingTide("right"))).stderr).toContain("check the address");
  expect(elsewhere.mock.asked).toEqual([]);
  await mock.stop();
  expect((await run(allExpectingTide("right"))).stderr).toContain("Start it with `ollama serve`");
});

test("bad input is refused before any call, and another file is not taken for results", async () => {
  const { run, mock, folder } = await setUp("openai");
  const notes = path.join(folder, "notes.txt");
  writeFileSync(notes, "Mine");
  const refusals = [
    [await run(expecting({ hello: "get_moon" })), "Request 1 expects `get_moon`"],
    [await run(allExpectingTide("right"), [], ""), "Set OPENAI_API_KEY"],
    [await run(allExpectingTide("right"), ["--threshold", "90"]), "from 0 to 1"],
    [await run(allExpectingTide("right"), ["--results", notes]), "something other than results"],
  ];
  for (const [{ status, stderr }, message] of refusals)
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(mock.asked).toEqual([]);
  expect(readFileSync(notes, "utf8")).toBe("Mine");
});
