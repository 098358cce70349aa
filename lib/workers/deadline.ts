import type { Task } from "./tasks";

/** A valid schema can make validation run for ever, and only ending its thread stops it. */
const DEADLINE_MS = 1400;

/** The workbench takes files of up to 5 MB, and must get through them on a phone. */
const MORE_FOR_A_MEGABYTE_MS = 30_000;

const SLOW_SCHEMA =
  "a `pattern` with one repetition inside another, such as `(a+)+`, or a long chain of `$ref`";
const SLOW_PROGRAM = "a loop that never ends, or one that fills the memory";

export function deadlineOf({ name, args: [first] }: Task): { ms: number; message: string } {
  const megabytes = name.endsWith("Tools") ? String(first).length / 1e6 : 0;
  const ms = DEADLINE_MS + Math.round(megabytes * MORE_FOR_A_MEGABYTE_MS);
  const cause = name === "grade" && "cases" in Object(first) ? SLOW_PROGRAM : SLOW_SCHEMA;
  return {
    ms,
    message: `Checking was stopped after ${(ms / 1000).toFixed(1)} seconds. The usual cause is ${cause}. Change that and check again.`,
  };
}
