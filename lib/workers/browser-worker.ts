import { grade } from "../exercises/grade";
import { traitsOf } from "../exercises/kinds";
import { perform, type Task } from "./tasks";

let isWarm = false;

/**
 * A thread's first grading takes ten times as long as later ones, which on a slow phone would pass
 * the deadline. A page's exercise has been validated, so its solution needs none.
 */
async function warmUp([exercise]: Task<"grade">["args"]): Promise<void> {
  if (isWarm || !traitsOf(exercise).needsWarmUp) return;
  isWarm = true;
  await grade(exercise, exercise.solution);
}

onmessage = async ({ data: task }: MessageEvent<Task>) => {
  if (task.name === "grade") await warmUp((task as Task<"grade">).args);
  await perform(task, (reply) => postMessage(reply));
};
