import { loadCodeFor, runTask, warmUp, type Task } from "./tasks";

export type WorkerMessage =
  { state: "running" } | { state: "done"; outcome: unknown } | { state: "failed"; cause: string };

const send = (message: WorkerMessage): void => postMessage(message);
const warm = warmUp();

addEventListener("message", async ({ data }: MessageEvent<Task>) => {
  try {
    await warm;
    await loadCodeFor(data);
    send({ state: "running" });
    send({ state: "done", outcome: await runTask(data) });
  } catch (error) {
    send({ state: "failed", cause: String(error) });
  }
});
