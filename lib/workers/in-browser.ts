import type { WorkerMessage } from "./browser-worker";
import { deadlineOf } from "./deadline";
import type { Outcome, Task, TaskName } from "./tasks";

const LOADING_MS = 30_000;
const UNAVAILABLE =
  "The checker could not be loaded. Your answer is kept, so check your connection and try again.";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function discardWorker(): void {
  worker?.terminate();
  worker = undefined;
}

export function startGrader(): Worker {
  if (!worker) {
    worker = new Worker("/workers/grader.js", { type: "module" });
    worker.addEventListener("error", discardWorker);
  }
  return worker;
}

function run(task: Task): Promise<unknown> {
  const current = startGrader();
  const deadline = deadlineOf(task);
  return new Promise((resolve, reject) => {
    let timer = setTimeout(() => giveUp(UNAVAILABLE), LOADING_MS);
    function giveUp(message: string): void {
      clearTimeout(timer);
      discardWorker();
      reject(new Error(message));
    }
    current.onerror = () => giveUp(UNAVAILABLE);
    current.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      clearTimeout(timer);
      if (data.state === "running") timer = setTimeout(() => giveUp(deadline.message), deadline.ms);
      else if (data.state === "done") resolve(data.outcome);
      else
        giveUp(`The checker could not finish (${data.cause}). Your answer is kept, so try again.`);
    };
    current.postMessage(task);
  });
}

/** Runs tasks one at a time. Rejects with a message for the learner. */
export function inWorker<Name extends TaskName>(
  name: Name,
  ...args: Task<Name>["args"]
): Promise<Outcome<Name>> {
  const outcome = queue.then(() => run({ name, args }));
  queue = outcome.catch(() => undefined);
  return outcome as Promise<Outcome<Name>>;
}
