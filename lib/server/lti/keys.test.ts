import { createLocalJWKSet, decodeProtectedHeader, jwtVerify } from "jose";
import { expect, test, vi } from "vitest";
import { emptyDatabase, onEachDatabase, setClock } from "../school.testing";
import { listKeys, publicKeySet, rotateKeys, signAsTool, withdrawKey } from "./keys";

const HOUR = 60 * 60_000;
const pass = (hours) => vi.setSystemTime(Date.now() + hours * HOUR);
const signerOf = async (db) => decodeProtectedHeader(await signAsTool(db, {})).kid;
const published = async (db) => (await publicKeySet(db)).keys.map(({ kid }) => kid);

onEachDatabase((kind) => {
  async function twoProcesses() {
    const open = await emptyDatabase(kind);
    return [(await open()).db, (await open()).db];
  }

  test("two processes make one first key, and publish only its public part", async () => {
    const [db, other] = await twoProcesses();
    const [token, keySet] = await Promise.all([signAsTool(db, { sub: "a" }), publicKeySet(other)]);
    const text = expect.any(String);
    expect(keySet.keys).toEqual([
      { kty: "RSA", alg: "RS256", use: "sig", kid: text, n: text, e: "AQAB" },
    ]);
    expect(await publicKeySet(db)).toEqual(keySet);
    expect((await jwtVerify(token, createLocalJWKSet(keySet))).payload.sub).toBe("a");
  });

  test("a new key is published a day before it signs, and the old one a day after", async () => {
    setClock("2027-03-01T09:00Z");
    const [db, other] = await twoProcesses();
    const old = await signerOf(db);
    await rotateKeys(db);
    const [, next] = await published(other);
    await expect(rotateKeys(other)).rejects.toThrow("already waiting");
    pass(23);
    expect(await signerOf(other)).toBe(old);
    expect((await listKeys(db)).map(({ state }) => state)).toEqual(["signing", "next"]);
    pass(2);
    expect(await signerOf(other)).toBe(next);
    expect(await published(other)).toEqual([old, next]);
    expect((await listKeys(db)).map(({ state }) => state)).toEqual(["retired", "signing"]);
    pass(24);
    expect(await published(other)).toEqual([next]);
  });

  test("a withdrawn key is gone at once, and another signs", async () => {
    const [db, other] = await twoProcesses();
    const first = await signerOf(other);
    await withdrawKey(db, first);
    const second = await signerOf(other);
    expect(second).not.toBe(first);
    expect(await published(other)).toEqual([second]);

    await rotateKeys(db);
    const [, third] = await published(db);
    await withdrawKey(db, second);
    expect(await signerOf(other)).toBe(third);
    await expect(withdrawKey(db, second)).rejects.toThrow("no such key");
  });

  test("withdrawing the next key cancels the rotation", async () => {
    const [db] = await twoProcesses();
    await rotateKeys(db);
    const [old, next] = await published(db);
    await withdrawKey(db, next);
    expect(await listKeys(db)).toMatchObject([{ kid: old, state: "signing", until: undefined }]);
  });
});
