import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { loadCourse } from "@/lib/course/course";
import { launchOptions } from "@/scripts/find-browser";
import { startServer } from "@/scripts/start-server";
import { weighLesson } from "./speed/page-weight";
import { timeRunaway, timeVerdicts } from "./speed/verdict-time";

const ROUNDS = 60;

function percentile(values: number[], share: number): string {
  return (values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN).toFixed(0);
}

const { lessons } = loadCourse();
const server = await startServer();
const browser = await chromium.launch(launchOptions());
try {
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, Chromium ${browser.version()}, Node ${process.version}`,
  );

  console.log(
    "\nJavaScript in kB gzipped: before scrolling (budget 175), with editor and grader (350)",
  );
  for (const { slug } of lessons) {
    const { beforeScrolling, withEditor } = await weighLesson(
      browser,
      `${server.url}/lessons/${slug}`,
    );
    console.log(`  ${slug.padEnd(28)} ${beforeScrolling.toFixed(1)}  ${withEditor.toFixed(1)}`);
  }

  console.log(
    `\nCheck to verdict in ms, ${ROUNDS} warm checks each: median, 95th percentile (budget 50)`,
  );
  for (const { slug, exercises } of lessons) {
    const exercise = exercises.findLast(({ kind }) => kind === "schema" || kind === "workshop");
    if (!exercise) continue;
    const times = await timeVerdicts(browser, `${server.url}/lessons/${slug}`, exercise, ROUNDS);
    console.log(
      `  ${exercise.id.padEnd(28)} ${percentile(times, 0.5)}  ${percentile(times, 0.95)}`,
    );
  }

  const runaway = await timeRunaway(browser, `${server.url}/exercises/calendar-event`);
  console.log(`\nA runaway pattern ends in a message after ${runaway.toFixed(0)} ms (budget 2000)`);
} finally {
  await browser.close();
  await server.stop();
}
