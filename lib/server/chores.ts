import { causeOf } from "./cause";

const REMINDER_MS = 60 * 60_000;

/**
 * Does it now, and again after each pause. A database that is down fails every turn of every chore,
 * so a failure that lasts is logged once an hour.
 */
export function repeat(chore: () => Promise<unknown>, pauseMs: number, failure: string): void {
  let logged: { cause: string; at: number } | undefined;

  function log(cause: string): void {
    if (logged?.cause === cause && Date.now() < logged.at + REMINDER_MS) return;
    logged = { cause, at: Date.now() };
    console.error(`${failure}: ${cause}`);
  }

  async function takeTurn(): Promise<void> {
    try {
      await chore();
      logged = undefined;
    } catch (error) {
      log(causeOf(error));
    }
    setTimeout(takeTurn, pauseMs).unref();
  }

  void takeTurn();
}
