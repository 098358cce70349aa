/** What review asks of a worker. */
export { runCalls, tryCall } from "./calls";
export { judgeReview } from "./completeness";
export { analyse } from "./analysis";
export { applyWording } from "./wording";
