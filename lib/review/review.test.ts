import { describe, expect, test } from "vitest";
import { loadStock } from "../course/data-files";
import { runCalls, tryCall } from "./calls";
import { agreementInWords, agreementOn } from "./colleague-test";
import { gapsIn } from "./completeness";
import { BLANK_REVIEW } from "./draft";
import { analyse } from "./outline";
import { stockFrom } from "./stock";
import { applyWording } from "./wording";

const PYTHON = `# by Ada Okafor
tool = {"name": "wait", "parameters": {"type": "object", "properties": {
    "input": {"type": "string"},
    "length": {"type": "integer", "minimum": 1, "description": 'How long.'},  # vague
}, "required": ["length"]}}`;
const { outline } = await analyse(PYTHON);

test("an outline has the schema's facts, and none of the author's comments", () => {
  expect(outline.fields.at(-1)).toMatchObject({
    path: "length",
    text: "How long.",
    facts: ["integer", "required", "minimum 1"],
  });
  expect(outline.definition).not.toContain("Okafor");
});

test.each([
  ["{}", "needs a name"],
  ['[{"name": "a"}, {"name": "a"}]', "Two tools are named `a`"],
  ['{"name": ', "Line 1"],
])("%s cannot be shared", async (text, fault) => {
  expect((await analyse(text)).fault).toContain(fault);
});

test.each([
  ['{"length": 0}', "refused"],
  ["{'length': 2, 'input': 'x'}", "accepted"],
  ['{"name": "wait", "arguments": {"length": 2}}', "accepted"],
  ["[1]", undefined],
])("the call %s is %s", async (written, verdict) => {
  expect((await tryCall(outline.definition, "", written)).verdict).toBe(verdict);
});

test("a call follows a lone tool through a renaming, and not one of several", async () => {
  const calls = [{ tool: "wait", arguments: {} }];
  expect(await runCalls(PYTHON.replace("wait", "pause"), calls)).toMatchObject([
    { verdict: "refused" },
  ]);
  expect(await runCalls('[{"name": "a"}, {"name": "b"}]', calls)).toMatchObject([
    { verdict: "unknown" },
  ]);
});

describe("applying wording", () => {
  const wording = 'In "seconds".\nAt most $& 60.';

  test("keeps the rest of the text as it was typed", async () => {
    const { text } = await applyWording(PYTHON, { tool: "wait", path: "length", wording });
    expect(text).toBe(PYTHON.replace("'How long.'", () => JSON.stringify(wording)));
  });

  const yaml = (field) =>
    `name: wait # kept\nparameters:\n  properties:\n    input:\n${field}      type: string\n`;

  test.each([PYTHON, yaml(""), yaml("      description: >\n        Folded\n        words.\n")])(
    "keeps comments, wherever the description was: %s",
    async (typed) => {
      const { text, isReformatted } = await applyWording(typed, {
        tool: "wait",
        path: "input",
        wording,
      });
      expect([isReformatted, text]).toEqual([false, expect.stringContaining("# ")]);
      expect((await analyse(text)).outline.fields[2].text).toBe(wording);
    },
  );

  test("gives plain JSON where one variable describes two parameters", async () => {
    const shared =
      'p = {"type": "string"}\ntool = {"name": "wait", "parameters": {"properties": {"a": p, "b": p}}}';
    const { text } = await applyWording(shared, { tool: "wait", path: "a", wording });
    expect(JSON.parse(text).parameters.properties).toEqual({
      a: { type: "string", description: wording },
      b: { type: "string" },
    });
  });

  test("says when the parameter has gone", async () => {
    expect((await applyWording(PYTHON, { tool: "wait", path: "size", wording })).fault).toContain(
      "no parameter `size`",
    );
  });
});

describe("a complete review", () => {
  const scores = { choosing: 4, filling: 4, refusing: 4 };
  const found = (text) => ({
    ...BLANK_REVIEW,
    scores,
    parameter: "0.length",
    request: text,
    consequence: text,
    wording: text,
  });
  const notFound = (text) => ({
    ...BLANK_REVIEW,
    scores,
    foundMisuse: false,
    foundParameter: false,
    requestsTried: text,
    parametersTried: text,
  });

  test.each([
    "",
    "Looks good",
    "LGTM!",
    "looks good to me, nice job",
    "asdf asdf asdf asdf asdf asdf",
    "I tried several requests and everything seems to work really well",
  ])("is not %j", (text) => {
    expect(gapsIn(found(text), outline, [])).toHaveProperty("consequence");
    expect(Object.keys(gapsIn(notFound(text), outline, []))).toEqual([
      "requestsTried",
      "parametersTried",
    ]);
  });

  test.each([
    "I asked to wait for half an hour and for zero seconds, and both came out sensibly.",
    "Tried bad dates, empty id.",
    "我试了等待半小时和零秒，结果都很合理。",
  ])("may say what was tried: %s", (text) => {
    expect(gapsIn(notFound(text), outline, [])).toEqual({});
  });

  test.each([
    ["Cancel it", "Einheit unklar", "In days."],
    ["暂停两周", "単位が不明です", "暂停天数"],
    ["Wait two weeks", "It sends 2", "How long, in days."],
  ])("may be as terse as %s, %s and %s", (request, consequence, wording) => {
    expect(gapsIn({ ...found(""), request, consequence, wording }, outline, [])).toEqual({});
  });

  test("has every score and prediction", () => {
    const draft = { ...BLANK_REVIEW, scores: { choosing: 1 }, predictions: { 0: "", 1: "other" } };
    expect(gapsIn(draft, outline, ["a", "b"])).toMatchObject({
      scores: expect.any(String),
      predictions: expect.any(String),
    });
  });

  test.each(loadStock("content/stock-schemas.yaml"))(
    "is the worked one of $id, whose schema has no error",
    async (entry) => {
      const stock = await stockFrom(entry);
      expect(gapsIn(stock.worked, stock.outline, [])).toEqual({});
      expect(stock.findings.filter(({ severity }) => severity === "error")).toEqual([]);
    },
  );
});

test("the colleague test counts predictions, and shows which requests split people", () => {
  const requests = [
    { text: "a", tool: "wait" },
    { text: "b", tool: "" },
    { text: "c", tool: "" },
  ];
  const agreement = agreementOn(requests, [
    { 0: "wait", 1: "", 2: "wait" },
    { 0: "wait", 1: "wait", 2: "wait" },
  ]);
  expect(agreement.requests.map(({ isSplit }) => isSplit)).toEqual([false, true, false]);
  expect(agreementInWords(agreement)).toBe(
    "3 of 6 predictions agreed with the author: 50%, short of the aim of 90%.",
  );
  expect(agreementInWords({ agreed: 9, predictions: 10 })).toContain("90%, which meets");
});
