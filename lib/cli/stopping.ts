import type { Server } from "node:http";
import { constants } from "node:os";

const GRACE_MS = 30_000;
const SWEEP_MS = 100;

/** On a signal, finishes the requests in hand and exits. */
export function stopOnSignals(server: Server, tidyUp: () => Promise<void>): void {
  let isStopping = false;
  const exit = (): Promise<never> => tidyUp().finally(() => process.exit()) as Promise<never>;

  function stop(signal: NodeJS.Signals): void {
    // Under `npm start`, one Ctrl+C arrives both from the terminal and from npm.
    if (isStopping) return;
    isStopping = true;
    console.error(`${signal}: finishing the current requests.`);
    server.close(exit);
    // A connection that is kept alive would otherwise outlast its last answer.
    setInterval(() => server.closeIdleConnections(), SWEEP_MS);
    setTimeout(() => process.exit(), GRACE_MS);
  }

  process.on("SIGINT", stop).on("SIGTERM", stop);
}

/** A signal would otherwise end the process without its `exit` listeners, which delete unfinished files. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
