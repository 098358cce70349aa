import { range } from "es-toolkit";
import { enrol } from "@/lib/server/classes/enrolments";
import { percentile } from "../speed/percentile";
import { joinAll, withTestClass, reportPaths, type TestClass, type Student } from "./test-class";
import { giveHistory } from "./history";

const ROUNDS = 5;
const SIZES = [1000, 10_000];

async function fill(campus: TestClass, size: number): Promise<void> {
  const { db, classId } = campus;
  const [student] = (await joinAll(campus, 1)) as [Student];
  await enrol(
    db,
    classId,
    range(1, size).map((index) => ({ name: `Student ${index}` })),
  );
  await db.updateTable("enrolment").set({ joinedAt: Date.now() }).execute();
  console.log(`  ${size} students, ${size * (await giveHistory(campus, student))} attempts`);
}

async function timePages(campus: TestClass, size: number): Promise<number[]> {
  const { instructor } = campus;
  await fill(campus, size);
  const medians = [];
  for (const [name, path] of Object.entries(reportPaths(campus))) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      const body = await instructor.send(path);
      times.push(performance.now() - start);
      if (name === "export" && body.trim().split("\n").length !== size + 1)
        throw new Error("The export lacks students.");
    }
    medians.push(percentile(times, 0.5));
    console.log(
      `    ${name.padEnd(10)} ${medians.at(-1)?.toFixed(0)}, slowest ${Math.max(...times).toFixed(0)}`,
    );
  }
  return medians;
}

export async function benchGradebook(where: { postgres?: boolean }): Promise<void> {
  console.log(
    `\nA class's pages with every exercise done, in ms, the median of ${ROUNDS} (budget 1000 for 1,000 students)`,
  );
  const runs = [];
  for (const size of SIZES)
    runs.push(await withTestClass(where, (campus) => timePages(campus, size)));
  const [small = [], large = []] = runs;
  const [page, file] = large.map((time, at) => (time / (small[at] ?? NaN)).toFixed(1));
  console.log(
    `  Ten times the students take ${page} times as long in the gradebook, and ${file} in its export (budget 12)`,
  );
}
