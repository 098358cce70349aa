import { availableParallelism } from "node:os";
import { range } from "es-toolkit";
import pLimit, { type LimitFunction } from "p-limit";
import { nodeRunner } from "./in-node";
import type { Runner } from "./runner";
import type { Outcome, Task, TaskName } from "./tasks";

/** With one thread, a runaway schema would hold everybody up. Each costs some 40 MB. */
const THREADS = Math.min(4, Math.max(2, availableParallelism()));

/** Runners for many people's work. A person has one at a time, so nobody can occupy them all. */
export class GradingPool {
  private readonly runners: Runner[];
  private readonly idle: Runner[];
  private readonly limit = pLimit(THREADS);
  private readonly turns = new Map<string, LimitFunction>();

  constructor(workerFile: string) {
    this.runners = range(THREADS).map(() => nodeRunner(workerFile));
    this.idle = [...this.runners];
  }

  async run<Name extends TaskName>(
    person: string,
    name: Name,
    ...args: Task<Name>["args"]
  ): Promise<Outcome<Name>> {
    const turn = this.turns.get(person) ?? pLimit(1);
    this.turns.set(person, turn);
    return turn(async (): Promise<unknown> => {
      const work = (runner: Runner): Promise<unknown> => runner.run(name, ...args);
      try {
        return await this.limit(() => this.onIdleRunner(work));
      } finally {
        if (turn.pendingCount === 0) this.turns.delete(person);
      }
    }) as Promise<Outcome<Name>>;
  }

  /** Starts every thread and has it grade these, since a thread's first answers take it many times as long. */
  async warmUp(samples: Task<"grade">["args"][]): Promise<void> {
    await Promise.all(
      this.runners.map(async (runner) => {
        for (const sample of samples) await runner.run("grade", ...sample);
      }),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.close()));
  }

  private async onIdleRunner(work: (runner: Runner) => Promise<unknown>): Promise<unknown> {
    // There are as many runners as `limit` lets in.
    const runner = this.idle.pop() as Runner;
    try {
      return await work(runner);
    } finally {
      this.idle.push(runner);
    }
  }
}
