import { createPublicKey, generateKeyPairSync, sign, verify, type KeyObject } from "node:crypto";
import { check, Refusal } from "./http";

export interface Key {
  kid: string;
  privateKey: KeyObject;
}

const made: KeyObject[] = [];

/** Making an RSA key is slow, so all the stand-ins in a process draw on the same few. */
export function privateKeyNumber(number: number): KeyObject {
  return (made[number] ??= generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey);
}

export function publicJwkOf({ kid, privateKey }: Key) {
  return {
    ...createPublicKey(privateKey).export({ format: "jwk" }),
    kid,
    alg: "RS256",
    use: "sig",
  };
}

const encode = (value: unknown) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** With `alg: "none"` in the header, the token has no signature. */
export function signJwt(claims: object, key: Key, changedHeader: object = {}): string {
  const header = { typ: "JWT", alg: "RS256", kid: key.kid, ...changedHeader };
  const signed = `${encode(header)}.${encode(claims)}`;
  if (header.alg === "none") return `${signed}.`;
  return `${signed}.${sign("sha256", Buffer.from(signed), key.privateKey).toString("base64url")}`;
}

/** Without checking the signature. */
export function readJwt(token: string) {
  try {
    const [header, claims] = token
      .split(".", 2)
      .map((part) => JSON.parse(Buffer.from(part, "base64url").toString()));
    return { header: { ...header }, claims: { ...claims } };
  } catch {
    throw new Refusal(400, "The token is not a JWT");
  }
}

const LEEWAY_SECONDS = 60;

/** Checks the signature and the times, and gives the claims. */
export function verifyJwt(token: string, keySet: { keys: { kid?: string }[] }, now: number) {
  const { header, claims } = readJwt(token);
  check(header.alg === "RS256", 400, "The token's alg is not RS256");
  const jwk = keySet.keys.find(({ kid }) => kid && kid === header.kid);
  check(jwk, 400, "The token's kid is not in the tool's key set");
  check(!("d" in jwk), 400, "The tool's key set holds a private key");
  // Moodle, mod/lti/locallib.php, parses the set with php-jwt, which wants an alg in every key.
  check("alg" in jwk && jwk.alg === "RS256", 400, "The tool's key has no alg of RS256");

  const end = token.lastIndexOf(".");
  const signature = Buffer.from(token.slice(end + 1), "base64url");
  const key = createPublicKey({ key: jwk, format: "jwk" });
  const isSigned = verify("sha256", Buffer.from(token.slice(0, end)), key, signature);
  check(isSigned, 400, "The token's signature is wrong");

  check(Number.isInteger(claims.iat), 400, "The token has no iat");
  check(Number.isInteger(claims.exp), 400, "The token has no exp");
  check(claims.iat <= now / 1000 + LEEWAY_SECONDS, 400, "The token's iat is in the future");
  check(claims.exp > now / 1000, 400, "The token has expired");
  return claims;
}
