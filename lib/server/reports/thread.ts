import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import type { Settings } from "../settings";
import type { ReportResult, ReportRequest, Reporter } from "./report";

/** The lowest priority. On Linux, this thread then gets only what requests and graders leave over. */
const NICENESS = 19;

const MAX_REST_MS = 4000;

const STOPPING: ReportResult = {
  refusal: { message: "The server is stopping. Try again in a moment.", status: 503 },
};

/** Makes reports one at a time, in a thread and on a connection of their own. */
export class ReportThread implements Reporter {
  private thread: Piscina | undefined;
  private readonly waiting = new Map<string, Promise<ReportResult>>();
  private readonly turn = pLimit(1);
  private readonly insightTurn = pLimit(1);
  private restsUntil = 0;
  private isClosing = false;

  constructor(
    private readonly settings: Settings,
    private readonly dist: string,
  ) {}

  /** Equal orders share a report only until it is begun, so nobody gets one that is out of date. */
  make(request: ReportRequest): Promise<ReportResult> {
    const key = JSON.stringify(request);
    const run = (): Promise<ReportResult> =>
      this.turn(() => {
        this.waiting.delete(key);
        return this.isClosing ? STOPPING : this.started().run(request);
      });
    const made = this.waiting.get(key) ?? (request.name === "insight" ? this.paced(run) : run());
    this.waiting.set(key, made);
    return made;
  }

  /** It waits for the report in hand: ending a thread inside a call to libsql aborts the process. */
  async close(): Promise<void> {
    this.isClosing = true;
    await this.turn(() => this.thread?.destroy());
  }

  /** Open pages ask for Insight again and again. A rest after each leaves time for other work. */
  private paced(run: () => Promise<ReportResult>): Promise<ReportResult> {
    return this.insightTurn(async () => {
      await sleep(Math.max(0, this.restsUntil - performance.now()));
      const start = performance.now();
      const made = await run();
      const end = performance.now();
      this.restsUntil = end + Math.min(end - start, MAX_REST_MS);
      return made;
    });
  }

  /** A server that only serves lessons never needs it. */
  private started(): Piscina {
    this.thread ??= new Piscina({
      filename: path.join(this.dist, "reports.js"),
      workerData: { settings: this.settings, dist: this.dist },
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      niceIncrement: NICENESS,
      // A thread that blocks while it is idle would not notice that its connection has dropped.
      atomics: "disabled",
      // With limits, garbage is collected sooner, which saves some 70 MB in a large class.
      resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 1024 },
    })
      // A thread that fails between reports is replaced. Unheard, its event would end the process.
      .on("error", (error: Error) => console.error(`The report thread failed: ${error.message}`));
    return this.thread;
  }
}
