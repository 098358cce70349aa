import { createHash } from "node:crypto";
import { z } from "zod";
import type { Format } from "../exercises/base-spec";
import { FORMATS, type AuthoredExercise, type Exercise, type Kind } from "../exercises/spec";
import { ContentFile } from "./yaml/content-file";

const withKind = z.object({ kind: z.enum(Object.keys(FORMATS) as Kind[]) });

/**
 * Validates an exercise and gives it its version, whether the text is from `content/`, a teacher's
 * file or the database. Throws a `ContentError` that lists what is wrong, under the name `source`.
 */
export async function parseExercise(
  source: string,
  text: string,
  expected: { id?: string; kind?: Kind } = {},
): Promise<Exercise> {
  const content = new ContentFile(source, text);
  if (expected.id) content.expectId(expected.id);
  // `parse` would stop at the faults that are known so far, so it is left for a file with no kind.
  const named = withKind.safeParse(content.value).data?.kind;
  const kind = expected.kind ?? named ?? content.parse(withKind).kind;
  const { spec, furtherFaults, gradingData } = FORMATS[kind] as Format<AuthoredExercise>;
  for (const { at, message, line } of (await furtherFaults?.(content.value)) ?? [])
    content.report(at, message, line);
  const exercise = content.parse(spec);
  const hash = createHash("sha256").update(JSON.stringify(gradingData(exercise)));
  return { ...exercise, version: hash.digest("hex").slice(0, 12) };
}
