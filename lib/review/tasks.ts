/** What review asks of a worker. */
export { runCalls, tryCall } from "./calls";
export { analyse } from "./analysis";
export { applyWording } from "./wording";
