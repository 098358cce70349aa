import { sql } from "kysely";
import { expect, test } from "vitest";
import { scriptedClass } from "../../gradebook/scripted.testing";
import { onEachDatabase } from "../../school.testing";
import { up } from "./008-unsure";

onEachDatabase((kind) => {
  test("a stored mark keeps its value, and is provisional if its unsure line is undecided", async () => {
    const { app, writer, decide, grades } = await scriptedClass(kind);
    const students = [
      await writer("Ada", "plans"),
      await writer("Bo", "plans"),
      await writer("Cy", "bad"),
    ];
    await decide(students[1].attempt, "pass");
    for (const statement of [
      `drop index attempt_for_marks`,
      `alter table attempt drop column unsure`,
      `alter table ruling drop column quote`,
      `alter table ruling drop column model`,
      `alter table ruling drop column "batchId"`,
      `create index attempt_for_marks on attempt (id)`,
      `create index grading_unsure on grading (id)`,
    ])
      await sql.raw(statement).execute(app.db);

    await up(app.db);
    expect(await grades(...students)).toEqual(["10?", "10", "5"]);
  });
});
