import { Worker } from "node:worker_threads";
import { Runner } from "./runner";

export function nodeRunner(workerFile: string): Runner {
  return new Runner((onReply) => {
    const worker = new Worker(workerFile, { resourceLimits: { maxOldGenerationSizeMb: 256 } })
      .on("message", onReply)
      .on("error", (error) => onReply({ state: "failed", cause: String(error) }))
      .on("exit", (code) => onReply({ state: "failed", cause: `it exited with code ${code}` }));
    // During a task the runner's timer keeps the process alive.
    worker.unref();
    return { send: (task) => worker.postMessage(task), end: () => worker.terminate() };
  });
}
