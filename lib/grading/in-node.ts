import { Piscina } from "piscina";
import { DEADLINE_MS, TOO_SLOW } from "./deadline";
import type { Outcome, Task, TaskName } from "./tasks";

export class TooSlow extends Error {
  /** The server's bundles each have a copy of this class, so they go by its name. */
  static readonly NAME = "TooSlow";
  override name = TooSlow.NAME;
}

/** One worker thread, given one task at a time so that the deadline counts no waiting. */
export class GradingThread {
  private readonly pool: Piscina;

  constructor(workerFile: string) {
    this.pool = new Piscina({
      filename: workerFile,
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
  }

  async run<Name extends TaskName>(
    name: Name,
    ...args: Task<Name>["args"]
  ): Promise<Outcome<Name>> {
    // After a timeout the thread is replaced, and its start must not count against the next task.
    await this.pool.run({ name: "preview", args: ["{}", false] } satisfies Task);
    const signal = AbortSignal.timeout(DEADLINE_MS);
    try {
      return await this.pool.run({ name, args }, { signal });
    } catch (error) {
      throw signal.aborted ? new TooSlow(TOO_SLOW) : error;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
