import { expect, test } from "vitest";
import { openSchool } from "../school.testing";

test.each([
  [["Zed Novak"], ["Zed Novak", "Zoe Novak"], 1],
  [["Zoe"], ["Zoe", "Zoe Novak"], 1],
  [["Zoe Novak", "zoe novak"], ["zoe novak", "Zoe Novak", "Zoe Novak"], 1],
  [["zoe novak"], ["zoe novak"], 0],
])(
  "with Zoe Novak on the roster and %j joined, %j have not started",
  async (joined, idle, notJoined) => {
    const school = await openSchool("SQLite");
    await school.teach("importRoster", { text: "Name\nZoe Novak" });
    for (const name of joined) await school.join(name);
    const { notStarted, students } = await school.teach("insight", { withNames: true });
    expect(notStarted.map(({ name }) => name)).toEqual(idle);
    expect(students).toMatchObject({ notJoined, notStarted: joined.length });
  },
);

test("the course is finished without its optional practice, and not by it", async () => {
  const school = await openSchool("SQLite");
  const { course } = school.app;
  const [required, optional] = ["name-mismatch", "pay-bill"];
  const lesson = { exercises: [{ id: required }], practice: [{ id: optional }] };
  course.outline = [lesson];
  const counts = async () => (await school.teach("insight", { withNames: false })).students;

  const student = await school.join("Zoe Novak");
  await student.submit(optional);
  expect(await counts()).toMatchObject({ working: 1, finished: 0 });
  await student.submit(required);
  await (await school.join("Zed Novak")).submit(required);
  expect(await counts()).toMatchObject({ working: 0, finished: 2 });
});
