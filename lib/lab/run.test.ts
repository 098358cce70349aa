import { delay, range } from "es-toolkit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BLANK_EXPERIMENT } from "./experiment";
import { planOf } from "./plan";
import { runTrials } from "./run";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ANSWER = { parts: [{ type: "text", text: "Noon." }] };
const failing = (kind, more) => ({ failure: { kind, message: kind, ...more } });

/** Three variants, A to C, and two repeats of the requests "0" to "9". */
const PLAN = planOf(
  {
    ...BLANK_EXPERIMENT,
    tool: "get_tide",
    variants: [..."ABC"].map((name) => ({ name, description: name })),
    requests: range(10).map((at) => ({ text: `${at}`, expected: null })),
  },
  [{ name: "get_tide", description: "", schema: {}, strict: false }],
  "m",
);

async function run(script, atOnce = 1, trials = PLAN) {
  const seen = { asked: 0, results: [], waits: [] };
  async function ask({ turns, tools }) {
    const nth = ++seen.asked;
    await delay(100);
    return script({ request: Number(turns[0].text), variant: tools[0].description, nth }) || ANSWER;
  }
  const running = runTrials(trials, {
    model: { ask },
    validate: async () => [],
    atOnce,
    signal: new AbortController().signal,
    onResult: (result) => void seen.results.push(result),
    onFailure: () => undefined,
    onWait: (seconds) => seen.waits.push(seconds),
  });
  await vi.runAllTimersAsync();
  return { ...seen, answered: seen.results.length, stoppedBy: (await running)?.kind };
}

test.each(["unfinished", "too-long", "too-large", "refused", "timeout", "busy", "unreadable"])(
  "requests or a variant that are always %s hold up no other",
  async (kind) => {
    for (const atOnce of [1, 3]) {
      const first = await run(({ request }) => request < 1 && failing(kind), atOnce);
      expect(first.answered).toBe(54);
    }
    expect((await run(({ request }) => request < 4 && failing(kind))).answered).toBe(36);
    expect((await run(({ variant }) => variant === "A" && failing(kind))).answered).toBe(40);
  },
);

test("resuming gets past any number of bad requests", async () => {
  const trials = PLAN.filter(({ variant, repeat }) => variant === 0 && repeat === 0);
  const script = ({ request }) => request !== 7 && failing("refused");
  let answered = 0;
  for (let runs = 0; runs < 50 && !answered; runs++) ({ answered } = await run(script, 1, trials));
  expect(answered).toBe(1);
});

test.each(["refused", "too-long", "timeout", "unreadable"])(
  "a run in which every call is %s stops early",
  async (kind) => {
    expect(await run(() => failing(kind))).toMatchObject({ asked: 6, stoppedBy: kind, waits: [] });
  },
);

test.each(["key", "not-found", "quota", "unreachable"])("%s stops a run at once", async (kind) => {
  expect(await run(() => failing(kind))).toMatchObject({ asked: 1, stoppedBy: kind });
});

test.each(["busy", "unreachable", "unreadable"])("a passing %s is tried again", async (kind) => {
  const outcome = await run(({ nth }) => (nth === 5 || nth === 6) && failing(kind));
  expect(outcome).toMatchObject({ answered: 60, waits: [2, 8], stoppedBy: undefined });
});

test("a provider that stays down is waited for once", async () => {
  const outcome = await run(({ nth }) => nth > 5 && failing("busy"));
  expect(outcome).toMatchObject({ answered: 5, waits: [2, 8, 32], stoppedBy: "busy" });
});

test.each([
  [1, true],
  [3, true],
  [1, false],
  [3, false],
])(
  "a limit of 2 calls a minute is waited out, %i at once, wait named: %s",
  async (atOnce, says) => {
    let window = { until: 0, used: 0 };
    const outcome = await run(() => {
      if (Date.now() >= window.until) window = { until: Date.now() + 60_000, used: 0 };
      const left = Math.floor((window.until - Date.now()) / 1000);
      return ++window.used > 2 && failing("rate", { retryAfterSeconds: says ? left : undefined });
    }, atOnce);
    expect(outcome).toMatchObject({ answered: 60, stoppedBy: undefined });
  },
);

test("a lasting rate limit stops the run", async () => {
  expect(await run(() => failing("rate"))).toMatchObject({ asked: 5, stoppedBy: "rate" });
  const forAnHour = await run(() => failing("rate", { retryAfterSeconds: 3600 }));
  expect(forAnHour).toMatchObject({ asked: 1, stoppedBy: "rate" });
});

test("a run that has stopped neither sits out a wait nor asks again", async () => {
  const script = ({ nth }) =>
    nth === 1 ? failing("rate", { retryAfterSeconds: 100 }) : failing("quota");
  expect(await run(script, 3)).toMatchObject({ asked: 3, stoppedBy: "quota" });
});

test("a withheld call is kept as an invalid one", async () => {
  const { results } = await run(() => failing("withheld", { tool: "get_tide" }));
  expect(results).toHaveLength(60);
  expect(results[0].calls).toMatchObject([{ name: "get_tide", isValid: false }]);
});
