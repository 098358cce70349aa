import { PRESENT_COOKIE_SUFFIX } from "../browser/cookie-names";
import { Device } from "../browser/device.testing";
import { arrive, membersNamedLike, moveWork, shownMember } from "../browser/members";
import { prepareSignOut, finishSignOut } from "../browser/sign-out";
import { sendAll } from "../browser/sync";
import { BROWSER, NO_CLASS } from "../browser/tab";
import { Caller } from "./api/caller";
import { participant } from "./authority";
import { visitorOf } from "./classes/student-data";
import { attemptRecord, tokenIn } from "./school.testing";

export const offline = () => Promise.reject(Object.assign(new Error("offline"), { status: 0 }));

/** As it arrives over the network. */
export const asJson = (value) => JSON.parse(JSON.stringify(value ?? {}));

/** A browser with its cookies, its storage and one tab, which does what the pages do. */
export class Browser extends Caller {
  device = new Device();
  tab = this.device.newTab();
  isOnline = true;

  get member() {
    const browser = this.tab.loadedStoreOf(BROWSER);
    return browser && shownMember(browser);
  }

  get store() {
    return this.tab.loadedStoreOf(this.member?.owner ?? NO_CLASS);
  }

  send = async (name, input) =>
    this.isOnline ? asJson(await this.call(name, asJson(input))) : offline();

  sync() {
    const { tab, store, member, send } = this;
    return sendAll({ tab, store, classId: member.classId, call: send });
  }

  /** Gives the attempt's id. */
  attempt(exercise = "name-mismatch") {
    const record = attemptRecord(exercise, {});
    this.store.add([record]);
    return record.id;
  }

  async reload() {
    await Promise.all(this.tab.openStores.map((store) => store.flush()));
    this.tab = this.device.newTab();
    await this.tab.storeOf(BROWSER);
    await this.tab.storeOf(this.member?.owner ?? NO_CLASS);
  }

  /** Signs in and opens the class's page. Gives the earlier members whose work it offers. */
  async arrive(operation, input) {
    const classId = tokenIn((await this.call(operation, input)).goTo);
    await arrive(this.tab, await visitorOf(await participant(await this.visit(), classId)));
    await this.reload();
    await this.sync();
    const earlier = membersNamedLike(await this.tab.storeOf(BROWSER), this.member);
    if (earlier.length === 0) return [];
    const owners = earlier.map(({ owner }) => owner);
    const { gone } = await this.call("goneOwners", { classId, owners });
    return earlier.filter(({ owner }) => gone.includes(owner));
  }

  async bringAlong({ owner }) {
    await moveWork(this.tab, owner, this.member.owner);
    await this.sync();
  }

  /** Gives the records that it would have warned of. */
  async signOut() {
    const handover = await prepareSignOut(this.tab, this.send);
    if (this.isOnline) await this.call("signOut", {});
    else
      for (const name of this.cookies.keys())
        if (name.endsWith(PRESENT_COOKIE_SUFFIX)) this.cookies.delete(name);
    await finishSignOut(this.tab, handover);
    await this.reload();
    return handover.onlyHere;
  }
}

const TABLES = [
  "user",
  "session",
  "enrolment",
  "owner",
  "personalLink",
  "seat",
  "attempt",
  "grading",
  "record",
  "comment",
];

/** Copies what students' work rests on, and gives a function that puts the copy back. */
export async function backUpStudents(db) {
  const rowsOf = (table) => db.selectFrom(table).selectAll().execute();
  const copy = await Promise.all(TABLES.map(rowsOf));
  return async () => {
    await db.deleteFrom("enrolment").execute();
    await db.deleteFrom("user").where("email", "not like", "%@example.edu").execute();
    for (const [index, table] of TABLES.entries())
      if (copy[index].length > 0)
        await db
          .insertInto(table)
          .values(copy[index])
          .onConflict((conflict) => conflict.doNothing())
          .execute();
  };
}
