/** A valid schema can make validation run for ever, and only a deadline stops it. */
export const DEADLINE_MS = 1400;

/** A file of tools may have 5 MB, and the workbench must get through it on a phone. */
const MORE_FOR_A_MEGABYTE_MS = 30_000;

const SLOW_SCHEMA =
  "a `pattern` with one repetition inside another, such as `(a+)+`, or a long chain of `$ref`";

export const extraTimeFor = (file: string): number =>
  Math.round((file.length / 1e6) * MORE_FOR_A_MEGABYTE_MS);

/** A clock cannot tell a runaway answer from a slow computer, so the message names both. */
export class TooSlow extends Error {
  /** The server's bundles each have a copy of this class, so they go by its name. */
  static readonly NAME = "TooSlow";
  override name = TooSlow.NAME;

  constructor(ms: number, cause = SLOW_SCHEMA, willGetLonger = false) {
    super(
      `Checking was stopped after ${(ms / 1000).toFixed(1)} seconds. Either the computer is slow or busy, or there is ${cause}.` +
        (willGetLonger ? " The same answer gets more time if you try again." : ""),
    );
  }
}
