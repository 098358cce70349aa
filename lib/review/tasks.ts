/** What review asks of a worker. Lessons never load it. */
export { runCalls, tryCall } from "./calls";
export { analyse } from "./outline";
export { applyWording } from "./wording";
