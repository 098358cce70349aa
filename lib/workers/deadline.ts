import type { Task } from "./tasks";

/** A valid schema can make validation run for ever, and only ending its worker stops it. */
const DEADLINE_MS = 1400;

/** The workbench takes files of up to 5 MB, and must get through them on a phone. */
const MORE_FOR_A_MEGABYTE_MS = 30_000;

const SLOW_SCHEMA =
  "a `pattern` with one repetition inside another, such as `(a+)+`, or a long chain of `$ref`";
const SLOW_PROGRAM = "a loop that never ends, or one that fills the memory";

export function deadlineOf({ name, args: [first] }: Task): number {
  const megabytes = name.endsWith("Tools") ? String(first).length / 1e6 : 0;
  return DEADLINE_MS + Math.round(megabytes * MORE_FOR_A_MEGABYTE_MS);
}

/** A clock cannot tell a runaway answer from a slow computer, so the message names both. */
export class TooSlow extends Error {
  /** The server's bundles each have a copy of this class, so they go by its name. */
  static readonly NAME = "TooSlow";
  override name = TooSlow.NAME;

  constructor({ name, args: [first] }: Task, ms: number, willGetLonger: boolean) {
    const cause = name === "grade" && "cases" in Object(first) ? SLOW_PROGRAM : SLOW_SCHEMA;
    super(
      `Checking was stopped after ${(ms / 1000).toFixed(1)} seconds. Either the computer is slow or busy, or there is ${cause}.` +
        (willGetLonger ? " The same answer gets more time if you try again." : ""),
    );
  }
}
