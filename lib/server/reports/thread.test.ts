import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { onEachDatabase, openSchool } from "../school.testing";
import { report } from "./report";
import { ReportThread } from "./thread";

const QUIZ = "name-mismatch";

onEachDatabase((kind) => {
  test("the thread's reports are the same, up to date, and need none of the app's connections", async () => {
    const school = await openSchool(kind);
    await school.teach("importRoster", { text: "Name,Email\nBo Lind,bo@x.edu" });
    await school.assign({ [QUIZ]: 10 });
    await (await school.join("Bo Lind")).submit(QUIZ, {});
    const here = await school.teaching();
    const reporter = new ReportThread(school.app.settings, path.resolve("dist"));
    onTestFinished(() => reporter.close());
    const apart = { ...here, reporter, db: undefined };

    for (const order of [
      ["insight", { withNames: true }],
      ["gradebook", {}],
      ["gradesFile", { form: "unconfirmed" }],
      ["lmsPlan", "moodle"],
      ["queue"],
      ["outdatedCount"],
      ["regradePreview"],
      ["matches"],
      ["invitationsFile"],
      ["rosterPreview", "Name\nAda", []],
    ])
      expect(await report(apart, ...order), order[0]).toEqual(await report(here, ...order));

    const insight = () => report(apart, "insight", { withNames: false });
    const [one, other] = await Promise.all([insight(), insight()]);
    expect(other).toBe(one);
    await school.join("Ada");
    expect([one, await insight()].map(({ students }) => students.notStarted)).toEqual([0, 1]);

    await expect(
      report(apart, "insight", { assignmentId: "gone", withNames: false }),
    ).rejects.toMatchObject({ status: 404 });
    await school.app.db.transaction().execute(async (db) => {
      await db.deleteFrom("attempt").execute();
      expect((await insight()).students.working).toBe(1);
    });
  });
});

const FAULTY_WORKER = `module.exports = ({ name }) => {
  if (name === "exit") process.exit(3);
  if (name === "fail later") setTimeout(() => { throw new Error("Broken"); }, 50);
  return { value: name };
};`;

async function faultyThread() {
  const dist = await mkdtemp(path.join(tmpdir(), "toolwright-"));
  await writeFile(path.join(dist, "reports.js"), FAULTY_WORKER);
  const reporter = new ReportThread({}, dist);
  onTestFinished(async () => {
    await reporter.close();
    await rm(dist, { recursive: true });
  });
  return reporter;
}

test("a thread that ends during a report, or fails between two, is replaced", async () => {
  const reporter = await faultyThread();
  const log = vi.spyOn(console, "error");
  const logged = new Promise((resolve) => log.mockImplementation(resolve));
  onTestFinished(() => log.mockRestore());

  await expect(reporter.make({ name: "exit" })).rejects.toThrow("exited");
  expect(await reporter.make({ name: "fail later" })).toEqual({ value: "fail later" });
  expect(await logged).toBe("The report thread failed: Broken");
  expect(await reporter.make({ name: "next" })).toEqual({ value: "next" });
});

test("closing finishes the report in hand, and refuses those that wait", async () => {
  const reporter = await faultyThread();
  const orders = ["begun", "waiting"].map((name) => reporter.make({ name }));
  await nextTurn();
  await reporter.close();
  expect(await Promise.all(orders)).toMatchObject([
    { value: "begun" },
    { refusal: { status: 503 } },
  ]);
});
