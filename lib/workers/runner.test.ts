import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Runner, withLiveRunner } from "./runner";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Its tasks take as many milliseconds as their text says. */
function computer({ maxSlowness, startMs = 0 } = {}) {
  const threads = [];
  const runner = new Runner((reply) => {
    const thread = {
      reply,
      end: vi.fn(),
      send({ args: [text] }) {
        setTimeout(reply, startMs, { state: "running" });
        setTimeout(reply, startMs + Number(text), { state: "done", outcome: text });
      },
    };
    threads.push(thread);
    return thread;
  }, maxSlowness);
  const ask = (ms) => runner.run("preview", String(ms), false).catch((error) => error.message);
  async function run(...times) {
    const outcomes = Promise.all(times.map(ask));
    await vi.runAllTimersAsync();
    return outcomes;
  }
  return { runner, threads, ask, run };
}

const stoppedAfter = (seconds) => expect.stringContaining(`stopped after ${seconds} seconds`);

test("a deadline counts neither the queue nor a thread's start", async () => {
  const { run, threads } = computer({ startMs: 5000 });
  expect(await run(1000, 1100, 1200)).toEqual(["1000", "1100", "1200"]);
  expect(threads).toHaveLength(1);
});

test("a thread is replaced at the deadline, and its late reply is not taken for the next task's", async () => {
  const { run, threads } = computer();
  expect(await run(1500, 1000)).toEqual([stoppedAfter(1.4), "1000"]);
  expect(threads.map(({ end }) => end.mock.calls.length)).toEqual([1, 0]);
});

test("a thread that never starts, or dies between tasks, is replaced", async () => {
  expect(await computer({ startMs: 60_000 }).run(1)).toEqual([
    expect.stringContaining("did not start"),
  ]);
  const { run, threads } = computer();
  await run(1);
  threads[0].reply({ state: "failed", cause: "out of memory" });
  expect(await run(2)).toEqual(["2"]);
  expect(threads).toHaveLength(2);
});

test("on a slow device a retry has longer, and so has every task once that has helped", async () => {
  const { run } = computer({ maxSlowness: 16 });
  expect(await run(4000)).toEqual([expect.stringMatching(/slow or busy.*more time/)]);
  expect(await run(4000)).toEqual(["4000"]);
  expect(await run(4001)).toEqual(["4001"]);
});

test("a runaway answer lengthens only its own deadline, once for each round of clicks, up to a limit", async () => {
  const { run } = computer({ maxSlowness: 16 });
  expect(await run(1e6, 1e6)).toEqual([stoppedAfter(1.4), stoppedAfter(1.4)]);
  expect(await run(1e6)).toEqual([stoppedAfter(5.6)]);
  expect(await run(1e6)).toEqual([stoppedAfter(22.4)]);
  expect(await run(1e6)).toEqual([expect.stringMatching(/22\.4 seconds(?!.*more time)/)]);
  expect(await run(2e6)).toEqual([stoppedAfter(1.4)]);
});

test("clicks that waited behind a runaway answer do not run it again", async () => {
  const { run, threads } = computer({ maxSlowness: 16 });
  expect(await run(1e6, 1e6, 1e6, 1)).toEqual([...Array(3).fill(stoppedAfter(1.4)), "1"]);
  expect(threads).toHaveLength(2);
});

test("a retry has longer, whatever else ran out of time in between", async () => {
  const { run } = computer({ maxSlowness: 16 });
  expect(await run(4000, 4001)).toEqual(Array(2).fill(expect.stringContaining("more time")));
  expect(await run(4000)).toEqual(["4000"]);
});

test.each([
  ["executor", "a loop that never ends"],
  ["schema", "a `pattern`"],
])("a timeout of the kind %s names %s", async (kind, cause) => {
  const runner = new Runner((reply) => ({ send: () => reply({ state: "running" }), end() {} }));
  const message = runner.run("grade", { kind }, "").catch((error) => error.message);
  await vi.runAllTimersAsync();
  expect(await message).toContain(cause);
});

test("by default a retry has no longer, and is promised none", async () => {
  const { run } = computer();
  await run(2000);
  expect(await run(2000)).toEqual([expect.stringMatching(/1\.4 seconds(?!.*more time)/)]);
});

test("closing ends the task in hand and starts no thread for those that wait", async () => {
  const { runner, ask, threads } = computer();
  const outcomes = Promise.all([ask(1000), ask(1000)]);
  await vi.advanceTimersByTimeAsync(10);
  await runner.close();
  expect(await outcomes).toEqual(Array(2).fill(expect.stringContaining("closed")));
  expect(threads.map(({ end }) => end.mock.calls.length)).toEqual([1]);
});

test("a check neither waits behind a runaway live task nor loses its thread to one", async () => {
  const [main, live] = [computer(), computer()];
  const run = withLiveRunner(main.runner, live.runner);
  const runaway = run("liveCalls", "1000000").catch((error) => error.message);
  const checked = vi.fn();
  run("grade", "10").then(checked);
  await vi.advanceTimersByTimeAsync(10);
  expect(checked).toHaveBeenCalledWith("10");
  await vi.runAllTimersAsync();
  expect(await runaway).toEqual(stoppedAfter(1.4));
  expect(main.threads[0].end).not.toHaveBeenCalled();
});
