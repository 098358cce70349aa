import { z } from "zod";
import { read } from "../../checker/read/read";
import { toolsIn } from "../../checker/tool";
import { code, count } from "../../checker/wording";
import type { FieldFault } from "../base-spec";

/** As much as can be checked of the solution while other fields are at fault. */
const withSolution = z.object({
  solution: z.string().regex(/\S/),
  tools: z.array(z.unknown()).catch([]),
  neighbours: z.array(z.object({ name: z.string() })).catch([]),
});

export async function faultsInSolution(workshop: unknown): Promise<FieldFault[]> {
  const { data } = withSolution.safeParse(workshop);
  if (!data) return [];
  const reading = await read(data.solution);
  if (!reading.ok) {
    const { line, message } = reading.fault;
    return [{ at: ["solution"], message: `cannot be read. ${message}`, line }];
  }
  const names = toolsIn(reading.document.value).flatMap(({ name }) => name || []);
  // A longer list may hold the neighbours too.
  if (names.length > data.tools.length) return [];
  const faults: FieldFault[] = [];
  if (names.length < data.tools.length) {
    const message = `has ${count(names.length, "named tool")}, but \`tools\` asks for ${data.tools.length}. Give a whole definition for each.`;
    faults.push({ at: ["solution"], message });
  }
  for (const [index, { name }] of data.neighbours.entries()) {
    const message = `${code(name)} is the name of the solution's tool too. A neighbour is a tool that the learner does not write.`;
    if (names.includes(name)) faults.push({ at: ["neighbours", index, "name"], message });
  }
  return faults;
}
