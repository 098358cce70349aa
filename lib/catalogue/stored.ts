import { memoized } from "../checker/prose/words";
import type { Exercise } from "../exercises/spec";
import { withOwn, type Catalogue } from "./catalogue";
import { parseExercise } from "./parse-exercise";
import { ContentError } from "./yaml/content-error";

/** One version of an exercise as its author wrote it, in YAML or JSON. */
export type StoredExercise = { id: string; text: string };

const MAX_REMEMBERED = 2000;

/** Every request to a class asks again. A text that has become invalid is reported once. */
const parsed = memoized(async (row): Promise<Exercise | undefined> => {
  const [id, text] = JSON.parse(row) as [string, string];
  try {
    return await parseExercise(id, text, { id });
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    console.error(`A stored exercise is left out. ${error.message}`);
    return undefined;
  }
}, MAX_REMEMBERED);

/**
 * A class's catalogue, from every version of its exercises, oldest first. One whose last version
 * is invalid counts as lost, since answers would otherwise be graded by an outdated key. None can
 * take the place of one of the course's.
 */
export async function withStored(
  catalogue: Catalogue,
  stored: StoredExercise[],
): Promise<Catalogue> {
  const course = withOwn(catalogue, []);
  const rows = stored.filter(({ id }) => !course.exercises.has(id));
  const versions = await Promise.all(
    rows.map(({ id, text }) => parsed(JSON.stringify([id, text]))),
  );
  const latest = new Map(rows.map(({ id }, index) => [id, versions[index]]));
  return withOwn(
    course,
    versions.flatMap((each) => (each && latest.get(each.id) ? [each] : [])),
  );
}
