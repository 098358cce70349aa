import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { program } from "commander";
import { measureReports } from "./measure/provider-reports";
import { measureRealTools } from "./measure/real-tools";
import type { Measure } from "./measure/rows";
import { measureSchemaSuite } from "./measure/schema-suite";
import { describeMiss, measureWorkshop } from "./measure/workshop";

const OWN_BANKS = path.join(import.meta.dirname, "answers");

async function measureAnswers(file: string): Promise<Measure[]> {
  return (await measureWorkshop(file)).map(({ label, hits, misses }) => ({
    label,
    hits: hits.length,
    misses: misses.map(describeMiss),
  }));
}

const MEASURES: Record<string, (file: string) => Promise<Measure[]>> = {
  "workshop-submissions.jsonl": measureAnswers,
  "provider-reports.jsonl": measureReports,
  "more-provider-reports.jsonl": measureReports,
  "real-tools.jsonl": measureRealTools,
  "json-schema-test-suite": measureSchemaSuite,
};

program
  .name("npm run measure --")
  .description("Compares the grader, the checker and the converter with labelled data.")
  .argument(
    "[paths...]",
    `banks of answers, or folders that hold any of ${Object.keys(MEASURES).join(", ")}`,
  )
  .option("--misses", "show each row on which the result and the label differ")
  .parse();

const filesAt = (place: string): string[] =>
  statSync(place).isDirectory() && !(path.basename(place) in MEASURES)
    ? Object.keys(MEASURES)
        .map((name) => path.join(place, name))
        .filter(existsSync)
    : [place];

const files =
  program.args.length > 0
    ? program.args.flatMap(filesAt)
    : readdirSync(OWN_BANKS).map((name) => path.join(OWN_BANKS, name));

for (const file of files) {
  console.log(path.relative(process.cwd(), file));
  for (const { label, hits, misses } of await (MEASURES[path.basename(file)] ?? measureAnswers)(
    file,
  )) {
    const total = hits + misses.length;
    const percent = total === 0 ? "-" : `${Math.round((100 * hits) / total)}%`;
    console.log(`  ${`${hits}/${total}`.padStart(7)} ${percent.padStart(4)}  ${label}`);
    if (program.opts().misses) for (const miss of misses) console.log(`    ${miss}`);
  }
}
