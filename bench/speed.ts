import { cpus } from "node:os";
import { chromium, type Browser } from "@playwright/test";
import { Argument, Option, program } from "commander";
import { z } from "zod";
import { MAX_STUDENTS } from "@/lib/server/classes/enrolments";
import { launchOptions } from "@/scripts/find-browser";
import { startServer } from "@/scripts/start-server";
import { benchCopies } from "./hall/copies";
import { benchGradebook } from "./hall/gradebook";
import { benchHall, ROUNDS, type RoundName } from "./hall/hall";
import { benchKills } from "./hall/kills";
import { benchCheck } from "./speed/check";
import { benchLessons } from "./speed/lessons";
import { toolSource } from "./speed/tool-source";
import { benchWorkbench } from "./speed/workbench";

type Options = {
  tools?: string;
  json?: boolean;
  students: number;
  seconds: number;
  round?: RoundName[];
  postgres?: boolean;
};

async function inBrowser(work: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  try {
    console.log(`\nChromium ${browser.version()}`);
    await work(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}

const BENCHMARKS: Record<string, (options: Options) => Promise<void>> = {
  lessons: () => inBrowser(benchLessons),
  check: async ({ tools }) => benchCheck(await toolSource(tools)),
  workbench: ({ tools }) =>
    inBrowser(async (browser, url) => benchWorkbench(browser, url, await toolSource(tools))),
  hall: benchHall,
  gradebook: benchGradebook,
  kills: benchKills,
  copies: benchCopies,
};

program
  .name("npm run bench --")
  .addArgument(new Argument("[benchmark...]").choices(Object.keys(BENCHMARKS)))
  .option("--tools <file>", "a real-tools.jsonl to check, in place of the course's own tools")
  .option(
    "--students <number>",
    "the size of the hall",
    (text) => z.int().min(2).max(MAX_STUDENTS).parse(Number(text)),
    1000,
  )
  .option(
    "--seconds <number>",
    "the time within which the hall submits",
    (text) => z.int().min(1).max(3600).parse(Number(text)),
    30,
  )
  .addOption(
    new Option("--round <name...>", "only these rounds of the hall").choices(Object.keys(ROUNDS)),
  )
  .option("--postgres", "use TEST_DATABASE_URL, with two app processes")
  .option("--json", "end the hall's report with a line of JSON")
  .parse();

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of program.args.length > 0 ? program.args : Object.keys(BENCHMARKS))
  await BENCHMARKS[name]?.(program.opts());
