import { range } from "es-toolkit";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { emptyDatabase, onEachDatabase } from "../school.testing";
import { health } from "./health";

const statusOf = async (app) => (await health(async () => app)).status;

onEachDatabase((kind) => {
  test("a check of a sound database leaves nothing in it", async () => {
    const app = await (await emptyDatabase(kind))();
    const settings = () => app.db.selectFrom("setting").selectAll().execute();
    const before = await settings();
    expect([await statusOf(app), await statusOf(app)]).toEqual([200, 200]);
    expect(await settings()).toEqual(before);
  });

  test.runIf(kind === "PostgreSQL")(
    "checks that meet a lock share a connection, and queries give up",
    async () => {
      const open = await emptyDatabase(kind);
      const [app, other] = [await open(), await open()];
      await other.db.transaction().execute(async (db) => {
        await sql`lock table setting`.execute(db);
        const blocked = app.db
          .selectFrom("setting")
          .selectAll()
          .execute()
          .catch(({ message }) => message);
        const checks = range(30).map(() => statusOf(app));
        const waiting = sql`select pid from pg_locks where not granted and relation = 'setting'::regclass`;
        await expect
          .poll(async () => (await waiting.execute(db)).rows, { timeout: 3000 })
          .toHaveLength(2);
        expect(await app.db.selectFrom("class").selectAll().execute()).toEqual([]);
        expect(new Set(await Promise.all(checks))).toEqual(new Set([503]));
        expect(await blocked).toContain("lock timeout");
      });
      expect(await statusOf(app)).toBe(200);
    },
  );
});

test("a database with room for a small write and not for a submission is unhealthy, until it has room", async () => {
  const app = await (await emptyDatabase("SQLite"))();
  const limitTo = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(app.db);
  const { rows } = await sql`pragma page_count`.execute(app.db);
  await limitTo(rows[0].page_count + 2);
  expect(await statusOf(app)).toBe(503);
  await limitTo(100_000);
  expect(await statusOf(app)).toBe(200);
});
