import { availableParallelism } from "node:os";
import { range } from "es-toolkit";
import pLimit, { type LimitFunction } from "p-limit";
import { GradingThread } from "./in-node";
import type { Outcome, Task, TaskName } from "./tasks";

/** With one thread, a runaway schema would hold everybody up. Each costs some 40 MB. */
const THREADS = Math.min(4, Math.max(2, availableParallelism()));

/** Threads for many people's work. A person has one at a time, so nobody can occupy them all. */
export class GradingPool {
  private readonly threads: GradingThread[] = [];
  private readonly idle: GradingThread[] = [];
  private readonly limit = pLimit(THREADS);
  private readonly turns = new Map<string, LimitFunction>();

  constructor(private readonly workerFile: string) {}

  async run<Name extends TaskName>(
    person: string,
    name: Name,
    ...args: Task<Name>["args"]
  ): Promise<Outcome<Name>> {
    const turn = this.turns.get(person) ?? pLimit(1);
    this.turns.set(person, turn);
    return turn(async (): Promise<unknown> => {
      try {
        return await this.limit(() => this.onIdleThread((thread) => thread.run(name, ...args)));
      } finally {
        if (turn.pendingCount === 0) this.turns.delete(person);
      }
    }) as Promise<Outcome<Name>>;
  }

  /** Starts every thread and has it grade these, since a thread's first answers take it many times as long. */
  async warmUp(samples: Task<"grade">["args"][]): Promise<void> {
    await Promise.all(
      range(THREADS).map(() =>
        this.limit(() =>
          this.onIdleThread(async (thread) => {
            for (const sample of samples) await thread.run("grade", ...sample);
          }),
        ),
      ),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private async onIdleThread<Value>(
    work: (thread: GradingThread) => Promise<Value>,
  ): Promise<Value> {
    const thread = this.idle.pop() ?? this.newThread();
    try {
      return await work(thread);
    } finally {
      this.idle.push(thread);
    }
  }

  private newThread(): GradingThread {
    const thread = new GradingThread(this.workerFile);
    this.threads.push(thread);
    return thread;
  }
}
