import { expect, test } from "vitest";
import { onEachDatabase, openSchool, setClock } from "../school.testing";
import { SIGN_IN_DAYS } from "./auth";
import { accountOf, forgetEndedSessions } from "./signed-in";

const DAY_MS = 24 * 60 * 60_000;

onEachDatabase((kind) => {
  test.each([{}, { PUBLIC_URL: "https://course.example.edu" }])(
    "with %o, a cookie means what it means to better-auth",
    async (env) => {
      const { app, instructor, join } = await openSchool(kind, env);
      for (const browser of [instructor, await join("Ada")]) {
        const { headers } = await browser.visit();
        const { user, session } = await app.auth.api.getSession({ headers });
        expect(await accountOf(app, headers)).toEqual({
          id: user.id,
          name: user.name,
          email: user.email,
          role: user.role,
          isAnonymous: browser !== instructor,
          sessionId: session.id,
          isFromLaunch: false,
        });
      }
    },
  );

  test("a token without its own signature signs nobody in", async () => {
    const { app, instructor, join } = await openSchool(kind);
    const partsOf = ({ cookies }) =>
      /^(.*session_token)=(.*)\.(.*)$/m.exec([...cookies.values()].join("\n")).slice(1);
    const [name, token, signature] = partsOf(instructor);
    const [, , otherSignature] = partsOf(await join("Ada"));
    const read = (value) => accountOf(app, new Headers({ cookie: `${name}=${value}` }));

    expect(await read(`${token}.${signature}`)).toMatchObject({ role: "instructor" });
    const wrong = ["", ".", "%00", token, `${token}.`, `${token}.${otherSignature}`];
    for (const value of [...wrong, `${token}.${signature}.`])
      expect(await read(value), value).toBeUndefined();
  });

  test("a session that has ended is deleted, even if its browser never returns", async () => {
    const start = Date.now();
    const { app, join } = await openSchool(kind);
    setClock(start + 2 * DAY_MS);
    const { account } = await (await join("Ada")).visit();
    setClock(start + (SIGN_IN_DAYS + 1) * DAY_MS);
    await forgetEndedSessions(app.db);
    const left = await app.db.selectFrom("session").select("id").execute();
    expect(left).toEqual([{ id: account.sessionId }]);
  });

  test("a session ends on its last day, and is then deleted", async () => {
    const { app, instructor } = await openSchool(kind);
    const { headers } = await instructor.visit();
    const start = Date.now();
    setClock(start + (SIGN_IN_DAYS - 1) * DAY_MS);
    expect(await accountOf(app, headers)).toBeDefined();
    setClock(start + (SIGN_IN_DAYS + 1) * DAY_MS);
    expect(await accountOf(app, headers)).toBeUndefined();
    expect(await app.db.selectFrom("session").select("id").execute()).toEqual([]);
  });
});
