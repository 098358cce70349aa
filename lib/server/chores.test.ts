import { expect, onTestFinished, test, vi } from "vitest";
import { repeat } from "./chores";

const MINUTE = 60_000;

test("a failure is logged when it begins or changes, and then once an hour", async () => {
  vi.useFakeTimers();
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const chore = vi.fn();
  async function linesIn(minutes, error?) {
    log.mockClear();
    chore.mockImplementation(async () => error && Promise.reject(error));
    await vi.advanceTimersByTimeAsync(minutes * MINUTE);
    return log.mock.calls.flat();
  }

  repeat(chore, MINUTE, "Not done");
  const refused = Object.assign(new AggregateError([]), { code: "ECONNREFUSED" });
  expect(await linesIn(150, refused)).toEqual(Array(3).fill("Not done: ECONNREFUSED"));
  expect(chore).toHaveBeenCalledTimes(151);
  expect(await linesIn(5, new Error("disk full"))).toEqual(["Not done: disk full"]);
  expect(await linesIn(5)).toEqual([]);
  expect(await linesIn(5, new Error("disk full"))).toEqual(["Not done: disk full"]);
});
