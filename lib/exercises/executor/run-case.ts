/** What a learner's code can reach, and the record of what it did there. */
import * as z from "zod/mini";
import { validatorFor, type Validator } from "../../checker/calls/validate";
import { isObject, jsonIn, type Json } from "../../checker/json";
import { inlineJson } from "../../checker/json-layout";
import { count } from "../../checker/wording";
import { fail, type TraceStep, type Verdict } from "../result";
import { faultInConversation } from "./conversation";
import type { Expectation } from "./judge-result";
import { ANSWER_FILE, run, type RunOutcome } from "./sandbox";
import type { Case, ConversationCase, ExecutorExercise, Reply } from "./spec";

const MAX_REQUESTS = 300;
const MAX_STEPS = 40;
const MAX_DETAIL_LENGTH = 600;

const GLOBALS = `
const __ask = (to, ...given) => {
  const { value, error } = JSON.parse(host(JSON.stringify({ to, given })));
  if (error) throw new Error(error);
  return value;
};
const __log = (...values) =>
  __ask("log", ...values.map((each) => (each instanceof Error || each === undefined ? String(each) : each)));
globalThis.console = { log: __log, info: __log, warn: __log, error: __log };
globalThis.validate = (name, args) => __ask("validate", String(name), args);
globalThis.askModel = async (messages) => __ask("askModel", messages);
// QuickJS has none, and messages are JSON.
globalThis.structuredClone = (value) => JSON.parse(JSON.stringify([value]))[0];
`;

const WATCH_REGISTRY = `
for (const [name, tool] of Object.entries(registry)) {
  registry[name] = (args) => {
    __ask("run", name, args);
    try {
      const value = tool(args);
      __ask("gave", name, value);
      return value;
    } catch (error) {
      __ask("threw", name, String(error));
      throw error;
    }
  };
}
`;

/** As JSON, since that is all that a provider would be sent. */
const startOf = (entry: string, input: Json, times: number): string => `(async () => {
  for (let time = 1; time < ${times}; time++) {
    await ${entry}(${JSON.stringify(input)});
    __ask("again");
  }
  const value = await ${entry}(${JSON.stringify(input)});
  if (Array.isArray(value) && value.some((item) => item instanceof Promise))
    throw new TypeError("${entry} returned a list of promises. Wait for them with Promise.all");
  return JSON.stringify(value instanceof Error ? String(value) : value);
})()`;

const request = z.object({ to: z.string(), given: z.array(z.any()) });

export type CaseRun = {
  ending: RunOutcome;
  runs: { name: string; arguments: Json }[];
  turns: number;
  /** The messages of the last request that the model answered. */
  lastSent: Json[];
  /** Why the scripted model refused a request. */
  refusal?: Verdict;
  expectations: Expectation[];
  trace: TraceStep[];
};

export const entryOf = (testCase: Case): string => ("message" in testCase ? "runCalls" : "answer");

const shown = (value: Json | undefined): string =>
  typeof value === "string" ? JSON.stringify(value) : inlineJson(value ?? null);

const resultKeysOf = (cases: Case[]): string[] =>
  cases.flatMap(({ results }) =>
    results.flatMap(({ value }) => (isObject(value) ? Object.keys(value) : [])),
  );

function expectationsOf(
  testCase: Case,
  validators: Map<string, Validator>,
  resultKeys: string[],
): Expectation[] {
  const replies = "message" in testCase ? [testCase.message] : testCase.replies;
  const calls = replies.flatMap((reply) => reply.tool_calls ?? []);
  return testCase.results.map((expected, index) => {
    const call = expected.error === "schema" ? calls[index]?.function : undefined;
    const refusals = call && validators.get(call.name)?.(jsonIn(call.arguments) ?? null);
    return { ...expected, problems: (refusals ?? []).map(({ reason }) => reason), resultKeys };
  });
}

const replyAt = ({ replies }: ConversationCase, turn: number): Reply =>
  (replies[turn] ?? replies.at(-1)) as Reply;

function faultInRequest(
  testCase: ConversationCase,
  messages: Json,
  { turns, expectations }: Pick<CaseRun, "turns" | "expectations">,
): Verdict | undefined {
  const earlier = Array.from({ length: turns }, (_, turn) => replyAt(testCase, turn));
  if (earlier.some((reply) => !reply.tool_calls?.length))
    return fail(
      "The model had answered, with no calls, and your code asked it again. Each request costs money, so return as soon as a reply has no calls.",
    );
  return faultInConversation(messages, testCase.question, earlier, expectations);
}

/** Calls the learner's function `times` times over, and records the last. */
export async function runCase(
  { given, schemas, cases }: ExecutorExercise,
  testCase: Case,
  answer: string,
  times = 1,
): Promise<CaseRun> {
  const validators = new Map(
    Object.entries(schemas).map(([name, schema]) => [name, validatorFor(schema)]),
  );
  const expectations = expectationsOf(testCase, validators, resultKeysOf(cases));
  const record: Omit<CaseRun, "ending"> = {
    runs: [],
    turns: 0,
    lastSent: [],
    expectations,
    trace: [],
  };
  const note = (text: string, detail?: string): void => {
    const isLong = detail !== undefined && detail.length > MAX_DETAIL_LENGTH;
    record.trace.push({ text, detail: isLong ? `${detail.slice(0, MAX_DETAIL_LENGTH)}…` : detail });
  };

  const entry = entryOf(testCase);
  const input = ("message" in testCase ? testCase.message : testCase.question) as Json;

  const services: Record<string, (...given: Json[]) => Json | undefined> = {
    again() {
      Object.assign(record, { runs: [], turns: 0, trace: [] });
      return void note(`\`${entry}\` had returned, and was called again with`, shown(input));
    },
    log(...values) {
      const texts = values.map((each) => (typeof each === "string" ? each : shown(each)));
      return void note("You logged", texts.join(" "));
    },
    run(name, args = null) {
      record.runs.push({ name: String(name), arguments: args });
      return void note(`You ran \`${String(name)}\` with`, shown(args));
    },
    gave: (name, value) => void note(`\`${String(name)}\` returned`, shown(value)),
    threw: (name, error) => void note(`\`${String(name)}\` threw`, String(error)),
    validate(name, args = null) {
      const validator = validators.get(String(name));
      if (!validator) throw new Error(`validate has no schema named ${String(name)}`);
      const problems = validator(args).map(({ reason }) => reason);
      note(`You validated the arguments of \`${String(name)}\`, which gave`, shown(problems));
      return problems;
    },
    askModel(messages = null) {
      if (!("replies" in testCase)) throw new Error("This exercise has no model to ask");
      // One request too many has settled the case.
      if (record.turns > (testCase.mostTurns ?? Infinity))
        throw new Error("The model has been asked too often");
      const fault = faultInRequest(testCase, messages, record);
      if (fault) {
        record.refusal ??= fault;
        note("The request to the model was refused. You sent", shown(messages));
        throw new Error(fault.message);
      }
      record.lastSent = messages as Json[];
      const sent = count(record.lastSent.length, "message");
      const reply = replyAt(testCase, record.turns++) as Json;
      note(`You sent ${sent}, and the model replied`, shown(reply));
      return reply;
    },
  };

  let requests = 0;
  function host(text: string): string {
    try {
      if (++requests > MAX_REQUESTS) throw new Error("Too many steps");
      const { to, given: values } = z.parse(request, JSON.parse(text));
      return JSON.stringify({ value: services[to]?.(...(values as Json[])) });
    } catch (error) {
      return JSON.stringify({ error: (error as Error).message });
    }
  }

  note(`\`${entry}\` was called with`, shown(input));
  let ending = await run({
    host,
    scripts: [
      {
        file: "given.js",
        source: `${GLOBALS}${given}\n;${testCase.setup ?? ""}\n;${WATCH_REGISTRY}`,
      },
      { file: ANSWER_FILE, source: answer },
      { file: "start.js", source: startOf(entry, input, times) },
    ],
  });
  if (requests > MAX_REQUESTS) ending = { how: "endless" };

  const unshown = record.trace.splice(MAX_STEPS).length;
  if (unshown > 0) note(`${count(unshown, "more step")} followed.`);
  if (ending.how === "returned") {
    ending = { how: "returned", value: jsonIn(String(ending.value)) };
    note("You returned", ending.value === undefined ? "undefined" : shown(ending.value));
  } else if (ending.how === "threw") note("Your code threw", ending.error.text);
  return { ...record, ending };
}
