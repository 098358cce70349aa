import { expect, test } from "vitest";
import { SIGNED_OUT_COOKIE } from "../../browser/cookie-names";
import { moveWork } from "../../browser/members";
import { NO_CLASS } from "../../browser/tab";
import { presenceOf } from "../accounts/presence";
import { Caller } from "../api/caller";
import { backUpStudents, Browser } from "../browser.testing";
import { onEachDatabase, openSchool, PASSWORD, tokenIn } from "../school.testing";
import { attemptsOf } from "../work/attempts";
import { studentsOf } from "./enrolments";
import { ownPathOf } from "./links";

const ROSTER = "Name,Email\nZoe Novak,zoe@example.edu";

async function sharedComputers(kind) {
  const school = await openSchool(kind);
  const { db } = school.app;
  const keyOf = async (id) =>
    (await db.selectFrom("class").select("joinKey").where("id", "=", id).executeTakeFirst())
      .joinKey;
  const key = await keyOf(school.classId);
  const named = async (name, classId = school.classId) =>
    (await studentsOf({ db, group: { id: classId } })).find((each) => each.name === name);
  async function arrived(operation, input, browser = new Browser(school.app)) {
    browser.offers = await browser.arrive(operation, input);
    return browser;
  }
  return {
    ...school,
    named,
    joins: (name, browser) => arrived("join", { key, name }, browser),
    opens: (token, browser) => arrived("followPersonalLink", { token }, browser),
    linkOf: async (name) => school.tokenOf((await named(name)).id),
    heldFor: async (name, classId) =>
      (await attemptsOf(db, (await named(name, classId)).id)).map(({ clientId }) => clientId),
    async anotherClass() {
      const { goTo } = await school.instructor.call("createClass", {
        name: "Next",
        timeZone: "UTC",
      });
      return { classId: tokenIn(goTo), key: await keyOf(tokenIn(goTo)) };
    },
  };
}

const shownIn = (browser) => browser.store.list("attempt").map(({ id }) => id);

async function sent(browser) {
  const id = browser.attempt();
  await browser.sync();
  // Other browsers get only graded attempts, and a busy machine may answer before it has graded.
  const { db } = await browser.visit();
  const pending = db.selectFrom("attempt").select("id").where("gradingId", "is", null);
  await expect.poll(() => pending.execute(), { timeout: 30_000 }).toEqual([]);
  return id;
}

onEachDatabase((kind) => {
  test("a browser that is signed in takes another class only for the same person", async () => {
    const school = await sharedComputers(kind);
    const { key } = await school.anotherClass();
    await school.joins("Ada Okafor");
    const browser = new Caller(school.app);
    await browser.call("join", { key, name: "Dana Roy" });
    const token = await school.linkOf("Ada Okafor");
    for (const [operation, input] of [
      ["followPersonalLink", { token }],
      ["join", { key: (await school.teaching()).group.joinKey, name: "Bo" }],
      ["signIn", { email: "owner@example.edu", password: PASSWORD }],
    ])
      await expect(browser.call(operation, input)).rejects.toThrow("Dana Roy is signed in here");

    await browser.call("join", { key: (await school.anotherClass()).key, name: "roy, dána" });
    await browser.call("followPersonalLink", { token, isSamePerson: "on" });
    expect((await presenceOf(await browser.visit())).seats).toHaveLength(3);
  });

  test("a student cannot join on an instructor's sign-in", async () => {
    const school = await sharedComputers(kind);
    const { link } = await school.instructor.call("inviteInstructor", {});
    const browser = new Browser(school.app);
    const account = { name: "Tom", email: "tom@example.edu", password: PASSWORD };
    await browser.call("createAccount", { ...account, token: tokenIn(link) });
    await expect(school.joins("Hana", browser)).rejects.toThrow("Tom is signed in here");
  });

  test("restoring a removed student does not hand their seat to the next one", async () => {
    const school = await sharedComputers(kind);
    const browser = await school.joins("Dana");
    const studentId = (await school.named("Dana")).id;
    await school.teach("setRemoved", { studentId, isRemoved: true });
    await browser.call("join", { key: (await school.anotherClass()).key, name: "Ada" });
    await school.teach("setRemoved", { studentId, isRemoved: false });
    expect((await presenceOf(await browser.visit())).seats).toMatchObject([{ name: "Ada" }]);
  });

  test("signing out with no connection hides the work, and ends the sign-in at the next request", async () => {
    const school = await sharedComputers(kind);
    const browser = await school.joins("Ada");
    const cookies = new Map(browser.cookies);
    browser.isOnline = false;
    const unsent = browser.attempt();
    expect(await browser.signOut()).toMatchObject([{ id: unsent }]);
    expect([browser.member, shownIn(browser)]).toEqual([undefined, []]);

    browser.isOnline = true;
    expect((await browser.visit()).account).toBeUndefined();
    expect(
      (await Object.assign(new Caller(school.app), { cookies }).visit()).account,
    ).toBeUndefined();
    await school.joins("Bo", browser);
    expect([browser.offers, await browser.signOut()]).toEqual([[], []]);
    await school.opens(await school.linkOf("Ada"), browser);
    expect(await school.heldFor("Ada")).toEqual([unsent]);
    await browser.signOut();
    expect(await browser.device.contents()).toMatchObject([{ id: "sign-out" }]);
  });

  test("a sign-in that has no pair of cookies can be ended offline too, and a later one is not", async () => {
    const { instructor } = await openSchool(kind);
    for (const name of instructor.cookies.keys())
      if (!name.endsWith("session_token")) instructor.cookies.delete(name);
    expect((await instructor.visit()).account).toBeDefined();
    instructor.cookies.set(SIGNED_OUT_COOKIE, `${SIGNED_OUT_COOKIE}=1`);
    expect((await instructor.visit()).account).toBeUndefined();
    await instructor.call("signIn", { email: "owner@example.edu", password: PASSWORD });
    expect((await instructor.visit()).account).toBeDefined();
  });

  test("signing out fails aloud when the session cannot be deleted", async () => {
    const { app, instructor } = await openSchool(kind);
    const locked = {
      selectFrom: (table) => app.db.selectFrom(table),
      deleteFrom: () => ({ where: () => ({ execute: () => Promise.reject(new Error("locked")) }) }),
    };
    const browser = Object.assign(new Caller({ ...app, db: locked }), {
      cookies: instructor.cookies,
    });
    await expect(browser.call("signOut", {})).rejects.toThrow("locked");
    const copied = Object.assign(new Caller(app), { cookies: new Map(instructor.cookies) });
    await instructor.call("signOut", {});
    expect([(await copied.visit()).account, instructor.cookies.size]).toEqual([undefined, 0]);
  });

  test("who wrongly opened an invitation keeps their work, and the invitation ends", async () => {
    const school = await sharedComputers(kind);
    await school.teach("importRoster", { text: ROSTER });
    const invitation = await school.linkOf("Zoe Novak");
    const xavier = await school.opens(invitation);
    const work = await sent(xavier);
    const zoe = await school.opens(invitation);
    const studentId = (await school.named("Zoe Novak")).id;
    await school.teach("unlinkFromRoster", { studentId, name: "Xavier", rightful: "later" });
    const waiting = zoe.attempt();

    await expect(school.opens(invitation)).rejects.toThrow("replaced");
    await expect(zoe.sync()).rejects.toMatchObject({ status: 404 });
    const later = await sent(xavier);
    expect(shownIn(await school.opens(await school.linkOf("Xavier")))).toEqual([work, later]);
    expect(shownIn(await school.opens(await school.linkOf("Zoe Novak"), zoe))).toEqual([waiting]);
  });

  test("the rightful student gets their work back when they came first", async () => {
    const school = await sharedComputers(kind);
    await school.teach("importRoster", { text: ROSTER });
    const invitation = await school.linkOf("Zoe Novak");
    const [zoe, xavier] = [await school.opens(invitation), await school.opens(invitation)];
    const work = [await sent(zoe), await sent(xavier)];
    const studentId = (await school.named("Zoe Novak")).id;
    await school.teach("unlinkFromRoster", { studentId, name: "Xavier", rightful: "first" });
    for (const browser of [zoe, xavier])
      await expect(browser.sync()).rejects.toMatchObject({ status: 404 });
    await school.opens(await school.linkOf("Zoe Novak"), zoe);
    await school.opens(await school.linkOf("Xavier"), xavier);
    expect([shownIn(zoe), shownIn(xavier)]).toEqual([[work[0]], [work[1]]]);
  });

  test("a draft that the other person's had replaced is sent again after unlinking", async () => {
    const school = await sharedComputers(kind);
    await school.teach("importRoster", { text: ROSTER });
    const invitation = await school.linkOf("Zoe Novak");
    const both = [await school.opens(invitation), await school.opens(invitation)];
    for (const [index, browser] of both.entries()) {
      browser.store.add([
        { v: 1, type: "draft", id: "calendar-event", at: index, answer: `by ${index}` },
      ]);
      await browser.sync();
    }
    const studentId = (await school.named("Zoe Novak")).id;
    await school.teach("unlinkFromRoster", { studentId, name: "Xavier", rightful: "later" });
    await both[0].signOut();
    const { store } = await school.opens(await school.linkOf("Xavier"));
    expect(store.get("draft", "calendar-event").answer).toBe("by 0");
  });

  test("the work of a deleted class is not offered to somebody of another name", async () => {
    const school = await sharedComputers(kind);
    const { key } = await school.anotherClass();
    const browser = await school.joins("Zoe Novak");
    await sent(browser);
    await school.teach("deleteClass", { name: "Tools 101" });
    expect(await browser.arrive("join", { key, name: "Zed Novak" })).toEqual([]);
  });

  test.each(["the row", "the person"])(
    "unlinking a match made from the page of %s gives each their own work",
    async (page) => {
      const school = await sharedComputers(kind);
      await school.teach("importRoster", { text: ROSTER });
      const zed = await school.joins("Zed Novak");
      const [zeds, ownLink] = [await sent(zed), await school.linkOf("Zed Novak")];
      const invitation = await school.linkOf("Zoe Novak");
      const ids = (await school.students()).map(({ id }) => id);
      const [studentId, otherId] = page === "the row" ? ids.toReversed() : ids;
      await school.teach("mergeStudents", { studentId, otherId });
      const seat = { ...zed.member, enrolmentId: studentId };
      expect(await ownPathOf(school.app.db, seat)).toBe(`/me/${ownLink}`);
      expect(await school.linkOf("Zoe Novak")).toBe(invitation);
      const zoe = await school.opens(invitation);
      const zoes = await sent(zoe);
      await zed.sync();

      const unlink = (more) =>
        school.teach("unlinkFromRoster", { studentId, name: "Zed Novak", ...more });
      await expect(unlink()).rejects.toThrow("say which is its student");
      expect((await unlink({ rightful: "later" })).said).toContain("1 attempt back");
      await expect(school.opens(invitation)).rejects.toThrow("replaced");
      await zed.sync();
      await school.opens(await school.linkOf("Zoe Novak"), zoe);
      expect([shownIn(zed), await school.heldFor("Zed Novak")]).toEqual([[zeds], [zeds]]);
      expect([shownIn(zoe), await school.heldFor("Zoe Novak")]).toEqual([[zoes], [zoes]]);
      expect(shownIn(await school.opens(ownLink))).toEqual([zeds]);
    },
  );

  test("work that waits under one link is sent when another of the same student's is opened", async () => {
    const school = await sharedComputers(kind);
    const [, second] = [await school.joins("Ada"), await school.joins("Ada O")];
    const [studentId, otherId] = (await school.students()).map(({ id }) => id);
    await school.teach("mergeStudents", { studentId, otherId });
    await school.teach("reissueLink", { studentId });
    const waiting = second.attempt();
    await school.opens(await school.linkOf("Ada"), second);
    expect(await school.heldFor("Ada")).toEqual([waiting]);
  });

  test.each([false, true])(
    "the work of a deleted class is offered in the next (signed out between: %s)",
    async (signsOut) => {
      const school = await sharedComputers(kind);
      const { classId, key } = await school.anotherClass();
      const browser = await school.joins("Ada");
      const work = await sent(browser);
      await school.teach("deleteClass", { name: "Tools 101" });
      if (signsOut) expect(await browser.signOut()).toMatchObject([{ id: work }]);
      const [offer] = await browser.arrive("join", { key, name: signsOut ? "ada" : "Ada Okafor" });
      await browser.bringAlong(offer);
      expect(await school.heldFor(browser.member.name, classId)).toEqual([work]);
    },
  );

  test("signing out warns of nobody else's unsent work, and leaves it", async () => {
    const school = await sharedComputers(kind);
    const browser = await school.joins("Ada");
    const work = browser.attempt();
    browser.isOnline = false;
    expect(await browser.signOut()).toMatchObject([{ id: work }]);
    browser.isOnline = true;
    await school.joins("Bo", browser);
    expect(await browser.signOut()).toEqual([]);
    await school.opens(await school.linkOf("Ada"), browser);
    expect(await school.heldFor("Ada")).toEqual([work]);
  });

  test("an unsent review waits for a new link, while its writer studies alone", async () => {
    const school = await sharedComputers(kind);
    const browser = await school.joins("Ada");
    const { owner } = browser.member;
    const field = { type: "field", id: "f", form: "review:any", path: ["wording"], isTyped: true };
    browser.store.save({ ...field, value: "unsent" });
    await school.teach("reissueLink", { studentId: (await school.named("Ada")).id });
    await moveWork(browser.tab, owner, NO_CLASS);
    await browser.signOut();
    expect(browser.store.list("field")).toEqual([]);
    await school.opens(await school.linkOf("Ada"), browser);
    expect(browser.store.list("field")).toMatchObject([{ value: "unsent" }]);
  });

  test("a restored database gets the work again, though another device has written since", async () => {
    const school = await sharedComputers(kind);
    const laptop = await school.joins("Ada");
    const phone = await school.opens(await school.linkOf("Ada"));
    const restore = await backUpStudents(school.app.db);
    const work = await sent(laptop);
    await restore();
    for (const answer of ["a", "ab", "abc", "abcd", "abcde"]) {
      phone.store.save({ type: "draft", id: "calendar-event", answer });
      await phone.sync();
    }
    const { member, store } = laptop;
    // The first answer that says so is lost.
    const since = store.get("receipt", "revision").of;
    await laptop.send("sync", { ...member, since, records: [] });
    expect(await laptop.signOut()).toEqual([]);
    expect(await school.heldFor("Ada")).toEqual([work]);
  });
});
