import { reasonsToRefuse } from "../checker/calls/validate";
import { read } from "../checker/read/read";
import { grade, loadGrader } from "../exercises/grade";
import { preview } from "../exercises/preview";
import { gradeReview } from "../exercises/review/grade";
import type { Exercise } from "../exercises/spec";
import type * as ReviewTasks from "../review/tasks";
import type * as WorkbenchTasks from "../workbench/tasks";

const LESSON_TASKS = { grade, preview, gradeReview, reasonsToRefuse };

/** The rest load when first asked for, to keep them out of a lesson's weight. */
function tasksWith(name: TaskName): object | Promise<object> {
  if (name in LESSON_TASKS) return LESSON_TASKS;
  return name.endsWith("Tools") ? import("../workbench/tasks") : import("../review/tasks");
}

type Tasks = typeof LESSON_TASKS & typeof ReviewTasks & typeof WorkbenchTasks;
export type TaskName = keyof Tasks;
export type Task<Name extends TaskName = TaskName> = { name: Name; args: Parameters<Tasks[Name]> };
export type Outcome<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

async function taskNamed(name: TaskName): Promise<(...args: unknown[]) => Promise<unknown>> {
  const tasks = await tasksWith(name);
  return (tasks as Tasks)[name] as (...args: unknown[]) => Promise<unknown>;
}

export async function runTask({ name, args }: Task): Promise<unknown> {
  return (await taskNamed(name))(...args);
}

/** Fetches the code that a task will need, so that a slow network is not taken for a slow schema. */
export async function loadCodeFor({ name, args }: Task): Promise<void> {
  await taskNamed(name);
  if (name === "grade") await loadGrader(args[0] as Exercise);
  for (const argument of args) if (typeof argument === "string") await read(argument);
}

/** Compiles the meta-schema, which would otherwise be charged to the first answer. */
export async function warmUp(): Promise<void> {
  await preview('{"parameters": {"type": "object"}}', true);
}
