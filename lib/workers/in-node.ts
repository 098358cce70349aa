import { Piscina } from "piscina";
import { deadlineOf } from "./deadline";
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
    // Starting a thread and loading a grader must not count against the task.
    const task = { name, args } as Task;
    await this.pool.run({ name, args: name === "grade" ? [args[0]] : [] }, { name: "loadCodeFor" });
    const { ms, message } = deadlineOf(task);
    const signal = AbortSignal.timeout(ms);
    try {
      return await this.pool.run(task, { signal });
    } catch (error) {
      throw signal.aborted ? new TooSlow(message) : error;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
