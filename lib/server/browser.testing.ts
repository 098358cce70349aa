import { becomeMember, earlierSelvesOf, gather, moveWork } from "../classroom/membership";
import { sendAll } from "../classroom/outbox";
import { PRESENT } from "../classroom/cookie-names";
import { handOver, leaveBrowser } from "../classroom/sign-out";
import { MEMBER_KEY, memberIn } from "../progress/browser";
import { fakeStorage } from "../progress/storage.testing";
import { ProgressStore } from "../progress/store";
import { Caller } from "./api/caller";
import { student } from "./authority";
import { ownersOf } from "./classes/owners";
import { memberOf } from "./classes/student-data";
import { attemptRecord, tokenIn } from "./school.testing";

const offline = () => Promise.reject(Object.assign(new Error("offline"), { status: 0 }));

/** A browser with its cookies and its storage, which does what the pages do. */
export class Browser extends Caller {
  storage = fakeStorage();
  isOnline = true;

  get member() {
    return memberIn(this.storage.getItem(MEMBER_KEY));
  }

  /** As a page that has just loaded sees it. */
  get store() {
    return new ProgressStore(this.storage, this.member?.owner);
  }

  senderFor = ({ classId, owner }) =>
    this.isOnline
      ? (input) => this.call("sync", JSON.parse(JSON.stringify({ classId, owner, ...input })))
      : offline;

  sync() {
    return sendAll(this.store, this.senderFor(this.member));
  }

  /** Gives the attempt's id. */
  attempt(exercise = "name-mismatch") {
    const record = attemptRecord(exercise, {});
    this.store.put([record]);
    return record.id;
  }

  /** Signs in and opens the class's page. Gives the earlier members whose work it offers. */
  async arrive(operation, input) {
    const classId = tokenIn((await this.call(operation, input)).goTo);
    const visit = await student(await this.visit(), classId);
    becomeMember(this.storage, memberOf(visit));
    const own = await ownersOf(visit.db, visit.student.id);
    gather(
      this.store,
      own.map(({ id }) => id),
    );
    await this.sync();
    const earlier = earlierSelvesOf(this.storage, this.member);
    if (earlier.length === 0) return [];
    const owners = earlier.map(({ owner }) => owner);
    const { gone } = await this.call("goneOwners", { classId, owners });
    return earlier.filter(({ owner }) => gone.includes(owner));
  }

  bringAlong({ owner }) {
    moveWork(this.store.of(owner), this.store);
    return this.sync();
  }

  /** Gives the records that it would have warned of. */
  async signOut() {
    const { store } = this;
    const handover = await handOver(this.storage, store, this.senderFor);
    if (this.isOnline) await this.call("signOut", {});
    else
      for (const name of this.cookies.keys()) if (name.endsWith(PRESENT)) this.cookies.delete(name);
    leaveBrowser(this.storage, store, handover);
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
