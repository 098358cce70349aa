import { runTask, warmUp } from "./tasks";

await warmUp();

export { loadCodeFor } from "./tasks";
export default runTask;
