/** The keys with which this server signs. They are read for each use, so every process agrees. */
import {
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  SignJWT,
  type JWK,
  type JWTPayload,
} from "jose";
import type { Db, Row } from "../db/tables";
import { noSuch, refuse } from "../refusal";

type Key = Row<"ltiKey">;
export type KeyState = "signing" | "next" | "retired";
export type ListedKey = Pick<Key, "kid" | "createdAt"> & {
  state: KeyState;
  /** When it leaves that state, if that is planned. */
  until?: number;
};

const ALGORITHM = "RS256";
const TOKEN_LIFE_SECONDS = 5 * 60;

/** A key is published this long before it signs, for caches, and after, for tokens on their way. */
const OVERLAP_MS = 24 * 60 * 60_000;

async function newKey(): Promise<Key> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  const jwk = await exportJWK(privateKey);
  const kid = await calculateJwkThumbprint(jwk);
  return { kid, privateJwk: JSON.stringify(jwk), createdAt: Date.now(), retiredAt: null };
}

/** An index allows one key without a retirement, so of two processes only the first adds one. */
async function store(db: Db, key: Key): Promise<void> {
  await db
    .insertInto("ltiKey")
    .values(key)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** In the order in which they sign. The first is made when it is needed. */
async function publishedKeys(db: Db): Promise<Key[]> {
  const keys = await db.selectFrom("ltiKey").selectAll().execute();
  if (keys.every(({ retiredAt }) => retiredAt !== null)) {
    await store(db, await newKey());
    return publishedKeys(db);
  }
  return keys
    .filter((key) => endOf(key) + OVERLAP_MS > Date.now())
    .sort((one, other) => endOf(one) - endOf(other));
}

const endOf = ({ retiredAt }: Key): number => retiredAt ?? Infinity;

const signerAmong = (keys: Key[]): Key => keys.find((key) => endOf(key) > Date.now()) as Key;

export async function publicKeySet(db: Db): Promise<{ keys: JWK[] }> {
  const keys = (await publishedKeys(db)).map(({ kid, privateJwk }) => {
    const { kty, n, e }: JWK = JSON.parse(privateJwk);
    return { kty, n, e, kid, alg: ALGORITHM, use: "sig" };
  });
  return { keys };
}

/** The token is valid for five minutes, unless the claims say otherwise. */
export async function signAsTool(db: Db, claims: JWTPayload): Promise<string> {
  const { kid, privateJwk } = signerAmong(await publishedKeys(db));
  const now = Math.floor(Date.now() / 1000);
  // Moodle allows for no difference between clocks, and refuses a token from its future.
  return new SignJWT({ iat: now - 5, exp: now + TOKEN_LIFE_SECONDS, ...claims })
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid })
    .sign(JSON.parse(privateJwk) as JWK);
}

export async function listKeys(db: Db): Promise<ListedKey[]> {
  const keys = await publishedKeys(db);
  const signer = signerAmong(keys);
  return keys.map((key) => {
    const { kid, createdAt, retiredAt } = key;
    if (key === signer) return { kid, createdAt, state: "signing", until: retiredAt ?? undefined };
    if (retiredAt === null) return { kid, createdAt, state: "next", until: endOf(signer) };
    return { kid, createdAt, state: "retired", until: retiredAt + OVERLAP_MS };
  });
}

export async function rotateKeys(db: Db): Promise<void> {
  const signer = signerAmong(await publishedKeys(db));
  const next = await newKey();
  await db.transaction().execute(async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable("ltiKey")
      .set({ retiredAt: Date.now() + OVERLAP_MS })
      .where("kid", "=", signer.kid)
      .where("retiredAt", "is", null)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) refuse("A new key is already waiting to take over.", 409);
    await store(trx, next);
    await trx
      .deleteFrom("ltiKey")
      .where("retiredAt", "<", Date.now() - OVERLAP_MS)
      .execute();
  });
}

/** If it was signing, the next key or a new one signs from now. */
export function withdrawKey(db: Db, kid: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const gone = await trx
      .deleteFrom("ltiKey")
      .where("kid", "=", kid)
      .returning("retiredAt")
      .executeTakeFirst();
    if (!gone) noSuch("key");
    if (gone.retiredAt !== null) return;
    // The key that it was to replace stays in use.
    await trx
      .updateTable("ltiKey")
      .set({ retiredAt: null })
      .where("retiredAt", ">", Date.now())
      .execute();
  });
}
