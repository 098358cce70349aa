import { Worker } from "node:worker_threads";
import { Runner } from "./runner";

/** Left to itself, the space for new objects grows to 48 MB in each busy thread. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };

export function nodeRunner(workerFile: string): Runner {
  return new Runner((onReply) => {
    const worker = new Worker(workerFile, { resourceLimits: HEAP })
      .on("message", onReply)
      .on("error", (error) => onReply({ state: "failed", cause: String(error) }))
      .on("exit", (code) => onReply({ state: "failed", cause: `it exited with code ${code}` }));
    // During a task the runner's timer keeps the process alive.
    worker.unref();
    return { send: (task) => worker.postMessage(task), end: () => worker.terminate() };
  });
}
