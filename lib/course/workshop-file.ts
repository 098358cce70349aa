import type { ExerciseOf } from "../exercises/spec";
import { workshopFormat } from "../exercises/workshop/spec";
import { ContentFile } from "./content-file";
import { withVersion } from "./version";

export const MAX_WORKSHOP_BYTES = 256 * 1024;
export const WORKSHOP_TOO_LARGE = `This is over the limit of ${MAX_WORKSHOP_BYTES / 1024} kB for a workshop file.`;

/** Reads a workshop, or throws a `ContentError` that lists what is wrong with it. */
export async function parseWorkshop(file: string, text: string): Promise<ExerciseOf<"workshop">> {
  const content = new ContentFile(file, text);
  for (const { at, message, line } of (await workshopFormat.furtherFaults?.(content.value)) ?? [])
    content.report(at, message, line);
  return withVersion(content.parse(workshopFormat.spec));
}
