/**
 * Starts the worker from a script in memory, so that one that was ended can be replaced offline.
 * A page cannot do that itself: such a worker has the security policy of whoever starts it, and only
 * this file's policy allows `unsafe-eval`. It runs no task, so it never has to be ended.
 */
import type { Reply, Task } from "./tasks";

// Each message starts a worker. Its port carries tasks and replies, and then "end".
onmessage = ({ data: script, ports: [port] }: MessageEvent<Blob>) => {
  if (!port) return;
  const url = URL.createObjectURL(script);
  const worker = new Worker(url, { type: "module" });
  const reply = (message: Reply): void => port.postMessage(message);
  worker.onmessage = ({ data }) => reply(data);
  worker.onerror = ({ message }) =>
    reply({ state: "failed", cause: message ?? "it did not start" });
  port.onmessage = ({ data }: MessageEvent<Task | "end">) => {
    if (data !== "end") return worker.postMessage(data);
    worker.terminate();
    URL.revokeObjectURL(url);
    port.close();
  };
};

postMessage("ready");
