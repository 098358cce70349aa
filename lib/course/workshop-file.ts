import { z } from "zod";
import { read } from "../checker/read/read";
import { toolsIn } from "../checker/tool";
import { code, count } from "../checker/wording";
import type { ExerciseOf } from "../exercises/spec";
import { workshopSpec } from "../exercises/workshop/spec";
import { ContentFile } from "./content-file";
import { withVersion } from "./version";

export const MAX_WORKSHOP_BYTES = 256 * 1024;
export const WORKSHOP_TOO_LARGE = `This is over the limit of ${MAX_WORKSHOP_BYTES / 1024} kB for a workshop file.`;

/** As much as can be checked of the solution while other fields are at fault. */
const withSolution = z.object({
  solution: z.string().regex(/\S/),
  tools: z.array(z.unknown()).catch([]),
  neighbours: z.array(z.object({ name: z.string() })).catch([]),
});

async function checkSolution(content: ContentFile): Promise<void> {
  const { data } = withSolution.safeParse(content.value);
  if (!data) return;
  const reading = await read(data.solution);
  if (!reading.ok) {
    const { line, message } = reading.fault;
    return content.report(["solution"], `cannot be read. ${message}`, line);
  }
  const names = toolsIn(reading.document.value).flatMap(({ name }) => name || []);
  if (names.length < data.tools.length)
    content.report(
      ["solution"],
      `has ${count(names.length, "named tool")}, but \`tools\` asks for ${data.tools.length}. Give a whole definition for each.`,
    );
  // A longer list may hold the neighbours too.
  if (names.length > data.tools.length) return;
  for (const [index, { name }] of data.neighbours.entries()) {
    if (names.includes(name))
      content.report(
        ["neighbours", index, "name"],
        `${code(name)} is the name of the solution's tool too. A neighbour is a tool that the learner does not write.`,
      );
  }
}

/** Reads a workshop, or throws a `ContentError` that lists what is wrong with it. */
export async function parseWorkshop(file: string, text: string): Promise<ExerciseOf<"workshop">> {
  const content = new ContentFile(file, text);
  await checkSolution(content);
  return withVersion(content.parse(workshopSpec));
}
