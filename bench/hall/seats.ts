import { makeSignature } from "better-auth/crypto";
import { range } from "es-toolkit";
import { enrol } from "@/lib/server/classes/enrolments";
import { batchesOf } from "@/lib/server/db/batches";
import type { Db } from "@/lib/server/db/tables";
import { newId, newToken } from "@/lib/server/ids";
import { joinAll, type Student, type TestClass } from "./test-class";
import { Visitor } from "./visitor";

type SignIn = { owner: string; userId: string; token: string };

/** Gives each an account, a session and a seat like those of the one student who has joined. */
async function copySignIn(db: Db, signIns: SignIn[]): Promise<void> {
  const seat = await db.selectFrom("seat").selectAll().executeTakeFirstOrThrow();
  const user = await db
    .selectFrom("user")
    .selectAll()
    .where("id", "=", seat.userId)
    .executeTakeFirstOrThrow();
  const session = await db
    .selectFrom("session")
    .selectAll()
    .where("userId", "=", seat.userId)
    .executeTakeFirstOrThrow();
  for (const batch of batchesOf(signIns)) {
    const users = batch.map(({ userId }) => ({
      ...user,
      id: userId,
      email: `${userId}@example.edu`,
    }));
    const sessions = batch.map(({ userId, token }) => ({ ...session, id: newId(), userId, token }));
    const seats = batch.map(({ userId, owner }) => ({
      ...seat,
      userId,
      owner,
      enrolmentId: owner,
    }));
    await db.insertInto("user").values(users).execute();
    await db.insertInto("session").values(sessions).execute();
    await db.insertInto("seat").values(seats).execute();
  }
}

/** Only the first joins by the link, since joining is no part of a round. */
export async function seatAll(campus: TestClass, size: number): Promise<Student[]> {
  const [first] = (await joinAll(campus, 1)) as [Student];
  const signIns = await campus.db.transaction().execute(async (db) => {
    const names = range(1, size).map((index) => ({ name: `Student ${index}` }));
    const owners = await enrol(db, campus.classId, names);
    await db.updateTable("enrolment").set({ joinedAt: Date.now() }).execute();
    const made = owners.map((owner) => ({ owner, userId: newId(), token: newToken() }));
    await copySignIn(db, made);
    return made;
  });

  const { value: secret } = await campus.db
    .selectFrom("setting")
    .select("value")
    .where("name", "=", "secret")
    .executeTakeFirstOrThrow();
  const urls = campus.servers.map(({ url }) => url);
  const students = [first];
  for (const { owner, token } of signIns) {
    const browser = new Visitor(urls, students.length);
    const signed = encodeURIComponent(`${token}.${await makeSignature(token, secret)}`);
    browser.cookie = first.browser.cookie.replace(/(?<=session_token=)[^;]+/, signed);
    students.push({ browser, owner, since: 0 });
  }
  return students;
}
