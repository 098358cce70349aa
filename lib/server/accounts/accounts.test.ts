import { expect, test } from "vitest";
import { Caller } from "../api/caller";
import {
  emptyDatabase,
  newInstructor,
  onEachDatabase,
  openSchool,
  PASSWORD,
  setClock,
  tokenIn,
} from "../school.testing";
import { invite } from "./invitations";

const email = "owner@example.edu";
const statusOf = (call) =>
  call.then(
    () => 200,
    (error) => error.status,
  );

onEachDatabase((kind) => {
  test("the first instructor's link works once, and ends the other first links", async () => {
    const app = await (await emptyDatabase(kind))();
    const [link, other] = [
      await invite(app.db, { purpose: "first" }),
      await invite(app.db, { purpose: "first" }),
    ];
    const statuses = await Promise.all(
      ["a", "b", "c"].map((each) => statusOf(newInstructor(app, `${each}@example.edu`, link))),
    );
    expect(statuses.toSorted()).toEqual([200, 404, 404]);
    expect(await statusOf(newInstructor(app, "d@example.edu", other))).toBe(404);
  });

  test("an invitation outlasts a mistake in the form, and not a week", async () => {
    setClock("2027-01-04");
    const { app, instructor } = await openSchool(kind);
    const { link } = await instructor.call("inviteInstructor", {});
    await expect(newInstructor(app, " Owner@Example.edu", link)).rejects.toThrow(
      "has an account already",
    );
    expect(await statusOf(newInstructor(app, "second@example.edu", link))).toBe(200);
    const stale = await instructor.call("inviteInstructor", {});
    setClock("2027-01-12");
    expect(await statusOf(newInstructor(app, "third@example.edu", stale.link))).toBe(404);
  });

  test("a co-instructor teaches the class until the owner removes them", async () => {
    const { app, teach, classId } = await openSchool(kind);
    const colleague = await newInstructor(
      app,
      "colleague@example.edu",
      (await teach("inviteTeacher")).link,
    );
    expect(await statusOf(colleague.call("rotateCode", { classId }))).toBe(200);
    await teach("removeTeacher", { userId: (await colleague.visit()).account.id });
    expect(await statusOf(colleague.call("rotateCode", { classId }))).toBe(404);
  });

  test("guessing a password is slowed, even all at once, and not for those elsewhere", async () => {
    setClock("2027-01-04T10:00Z");
    const { app } = await openSchool(kind);
    const signIn = (address, password) =>
      statusOf(new Caller(app, address).call("signIn", { email, password }));
    const guesses = await Promise.all(
      Array.from({ length: 25 }, (_, index) => signIn("10.0.0.1", `guess ${index}`)),
    );
    expect(guesses.filter((status) => status === 401)).toHaveLength(10);
    expect(await signIn("10.0.0.1", PASSWORD)).toBe(429);
    expect(await signIn("10.0.0.2", PASSWORD)).toBe(200);
    setClock("2027-01-04T10:06Z");
    expect(await signIn("10.0.0.1", PASSWORD)).toBe(200);
  });

  test("a reset link sets the password, lifts a lock-out and ends other sign-ins", async () => {
    const { app, instructor } = await openSchool(kind);
    const browser = new Caller(app);
    await Promise.allSettled(
      Array.from({ length: 10 }, () => browser.call("signIn", { email, password: "forgotten" })),
    );
    const token = tokenIn(
      await invite(app.db, { purpose: "reset", userId: (await instructor.visit()).account.id }),
    );
    expect(await statusOf(newInstructor(app, "other@example.edu", token))).toBe(404);
    await browser.call("resetPassword", { token, password: "a brand new password" });
    expect((await browser.visit()).account.email).toBe(email);
    expect((await instructor.visit()).account).toBeUndefined();
    expect(await statusOf(new Caller(app).call("signIn", { email, password: PASSWORD }))).toBe(401);
    expect(await statusOf(browser.call("resetPassword", { token, password: PASSWORD }))).toBe(404);
  });

  test("changing a password takes the present one", async () => {
    const { app, instructor } = await openSchool(kind);
    const password = "a brand new password";
    expect(await statusOf(instructor.call("changePassword", { current: "wrong", password }))).toBe(
      401,
    );
    await instructor.call("changePassword", { current: PASSWORD, password });
    expect((await instructor.visit()).account.email).toBe(email);
    expect(await statusOf(new Caller(app).call("signIn", { email, password }))).toBe(200);
  });
});
