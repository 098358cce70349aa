import { parentPort } from "node:worker_threads";
import { perform } from "./tasks";

parentPort?.on("message", (task) => perform(task, (reply) => parentPort?.postMessage(reply)));
