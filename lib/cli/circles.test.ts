import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { listCircles } from "../server/review/circles/listing";
import { openCircle } from "../server/review/round.testing";
import { openSchool } from "../server/school.testing";

test("the operator lists circles, replaces a creator's link, and deletes circles but never a class", async () => {
  const school = await openSchool("SQLite");
  const { app } = school;
  const [first, second] = [await openCircle(app), await openCircle(app, "")];
  const circles = (...args) =>
    spawnSync(
      process.execPath,
      ["bin/toolwright.mjs", "circles", ...args, "--data", app.settings.dataFolder],
      {
        encoding: "utf8",
      },
    );
  const left = async () => (await listCircles(app.db)).map(({ id }) => id);

  expect(JSON.parse(circles("list", "--json").stdout)).toMatchObject([
    { id: first.classId, name: "Team", members: 1 },
    { id: second.classId },
  ]);
  expect((await first.follow(circles("link", first.classId).stdout.trim())).id).toBe(
    first.creator.id,
  );

  expect(circles("remove", first.classId, school.classId)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was changed"),
  });
  expect(circles("remove").status).toBe(2);
  expect(circles("remove", "--opened-since", "2020-01-01").stdout).toContain("Add --yes");
  expect(circles("remove", "--unused-for", "1", "--yes").stdout).toContain("Deleted 0 circles");
  expect(circles("remove", first.classId).status).toBe(0);
  expect(await left()).toEqual([second.classId]);
  expect((await school.teaching()).group.name).toBe("Tools 101");
});
