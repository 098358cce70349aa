import { z } from "zod";
import { read } from "@/lib/checker/read/read";
import { toolsIn, type Tool } from "@/lib/checker/tool";
import { loadCourse } from "@/lib/catalogue/content/course";
import { rowsIn } from "../measure/rows";

/** The text of a list of so many tools, in MCP's form and with different names. */
export type ToolSource = (size: number) => string;

/** A step with no factor in common with the number of tools spreads a sample over all of them. */
const STEP = 101;

async function courseTools(): Promise<Tool[]> {
  const { exercises } = await loadCourse();
  const answers = [...exercises.values()].flatMap((exercise) =>
    exercise.kind === "schema" || exercise.kind === "workshop"
      ? [exercise.solution, ...exercise.alternatives]
      : [],
  );
  const readings = await Promise.all(answers.map((answer) => read(answer)));
  return readings.flatMap((reading) => (reading.ok ? toolsIn(reading.document.value) : []));
}

export async function toolSource(file: string | undefined): Promise<ToolSource> {
  const pool = file
    ? rowsIn(file, z.object({ tool: z.json() })).flatMap(({ tool }) => toolsIn(tool))
    : await courseTools();
  console.log(`\nTools are drawn from the ${pool.length} of ${file ?? "the course's answers"}`);
  return (size) => {
    const tools = Array.from({ length: size }, (_, index) => {
      const { name, description, schema, envelope, definition } = pool[
        (index * STEP) % pool.length
      ] as Tool;
      const rest = envelope === "mcp" ? definition : { description, inputSchema: schema };
      return { ...rest, name: `${name}_${index}` };
    });
    return JSON.stringify(tools, null, 2);
  };
}
