import { existsSync } from "node:fs";
import { closest } from "fastest-levenshtein";
import { ContentError } from "../course/content-error";
import type { Exercise } from "../exercises/spec";
import { builtExercises } from "./exercises";
import { InputError, readInput } from "./input";

/** No id has these characters, so a file in the folder can never stand in for an exercise. */
export const isFileName = (name: string): boolean => /[./\\]/.test(name);

async function workshopIn(file: string): Promise<Exercise> {
  const { MAX_WORKSHOP_BYTES, parseWorkshop, WORKSHOP_TOO_LARGE } =
    await import("../course/workshop-file");
  try {
    return await parseWorkshop(file, await readInput(file, MAX_WORKSHOP_BYTES, WORKSHOP_TOO_LARGE));
  } catch (error) {
    if (error instanceof ContentError) throw new InputError(error.message);
    if (error instanceof InputError) throw new InputError(`${file}: ${error.message}`);
    throw error;
  }
}

function builtIn(id: string): Exercise {
  const exercises = builtExercises();
  const exercise = exercises.find((each) => each.id === id);
  if (exercise) return exercise;
  const file = [`${id}.yaml`, `${id}.yml`, id].find((name) => existsSync(name));
  const ids = exercises.map((each) => each.id);
  const advice = file
    ? `To grade against the file, write ./${file}`
    : `The nearest is '${closest(id, ids)}'; "toolwright exercises" lists them all.`;
  throw new InputError(`error: no exercise has the id '${id}'. ${advice}`);
}

/** The course's exercise with this id, or the workshop in this file. */
export async function exerciseNamed(name: string): Promise<Exercise> {
  return isFileName(name) ? workshopIn(name) : builtIn(name);
}
