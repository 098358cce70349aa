/** What review asks of a worker. Lessons never load it. */
export { runCalls, tryCall } from "./calls";
export { analyse } from "./analysis";
export { applyWording } from "./wording";
