import { sql } from "kysely";
import { expect, test } from "vitest";
import { Caller } from "../../api/caller";
import { newInstructor, onEachDatabase, openSchool, PASSWORD } from "../../school.testing";
import { up } from "./009-roles";

onEachDatabase((kind) => {
  test("stored accounts keep their sign-ins, and may do what they could", async () => {
    const { app, classId, instructor, teach, join } = await openSchool(kind);
    const { link } = await teach("inviteTeacher");
    const colleague = await newInstructor(app, "colleague@example.edu", link);
    const ada = await join("Ada");
    await sql`alter table "user" drop column role`.execute(app.db);
    await sql`alter table teacher drop column role`.execute(app.db);
    // Nothing requires better-auth to fill this in.
    await sql`update "user" set "isAnonymous" = null where email = 'colleague@example.edu'`.execute(
      app.db,
    );

    await up(app.db);
    const roleOf = async (browser) => (await browser.visit()).account.role;
    expect(await Promise.all([instructor, colleague, ada].map(roleOf))).toEqual([
      "instructor",
      "instructor",
      "learner",
    ]);
    await teach("inviteTeacher");
    await colleague.call("rotateCode", { classId });
    await expect(colleague.call("inviteTeacher", { classId })).rejects.toThrow("owner");
    expect((await ada.sync([])).refusals).toEqual([]);
    const browser = new Caller(app);
    await browser.call("signIn", { email: "owner@example.edu", password: PASSWORD });
    expect(await roleOf(browser)).toBe("instructor");
  });
});
