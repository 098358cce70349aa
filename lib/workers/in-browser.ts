import { Runner, withLiveRunner, type Thread } from "./runner";
import type { Reply } from "./tasks";

/** The longest wait for an answer is then 22 seconds. */
const MAX_SLOWNESS = 16;

/** The next live task waits behind a runaway one, so those get less. */
const MAX_LIVE_SLOWNESS = 4;

const NOT_LOADED = "it could not be loaded. Check your connection and try again";

/** Kept while the page is open, so that nothing needs the network a second time. */
let loading: Promise<[launcher: Worker, script: Blob]> | undefined;

function loadLauncher(): Promise<Worker> {
  const worker = new Worker("/workers/launcher.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  });
}

async function loadScript(): Promise<Blob> {
  const response = await fetch("/workers/grader.js", { priority: "low" });
  // An error page, or a Wi-Fi network's sign-in page, must not be kept in its place.
  if (!response.headers.get("Content-Type")?.includes("javascript")) throw new Error(NOT_LOADED);
  return response.blob();
}

/** The script comes first, so that a failure leaves no launcher behind. */
async function load(): Promise<[launcher: Worker, script: Blob]> {
  const script = await loadScript();
  return [await loadLauncher(), script];
}

function startThread(onReply: (reply: Reply) => void): Thread {
  // What is sent to a port waits there until the worker has started.
  const { port1: port, port2: workersPort } = new MessageChannel();
  port.onmessage = ({ data }) => onReply(data);
  (loading ??= load()).then(
    ([launcher, script]) => launcher.postMessage(script, [workersPort]),
    () => {
      loading = undefined;
      onReply({ state: "failed", cause: NOT_LOADED });
    },
  );
  return { send: (task) => port.postMessage(task), end: () => port.postMessage("end") };
}

const runner = new Runner(startThread, MAX_SLOWNESS);

export const inWorker = withLiveRunner(runner, new Runner(startThread, MAX_LIVE_SLOWNESS));

/** Fetches the whole checker ahead of need. A failure is reported by the first task. */
export const startWorker = (): void => void runner.start();
