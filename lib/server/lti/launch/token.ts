/** Checks that a launch's token is the LMS's, is meant for this tool, and is fresh. */
import {
  createRemoteJWKSet,
  customFetch,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
} from "jose";
import type { Platform } from "../platforms";
import { askLms } from "../request";
import { fail, LaunchFailure, TRY_AGAIN } from "./failure";

const SKEW_SECONDS = 60;
/** Less than the time for which a used nonce is remembered. */
const MAX_AGE_SECONDS = 10 * 60;

const CHECK_CLOCKS = `${TRY_AGAIN} If it happens again, the clock of this server or of the LMS may be wrong.`;
const OTHER_AUDIENCE = "The launch is for another audience: its client id is not this tool’s.";

const KEY_SET_OPTIONS = {
  // An unknown kid fetches the set again at once, since the LMS may just have changed its keys.
  cooldownDuration: 0,
  [customFetch]: async (url: string) => Response.json((await askLms({ url })).body),
};

const keySets = new Map<string, JWTVerifyGetKey>();

function keySetOf({ id, keySetUrl }: Platform): JWTVerifyGetKey {
  const name = `${id} ${keySetUrl}`;
  const keySet = keySets.get(name) ?? createRemoteJWKSet(new URL(keySetUrl), KEY_SET_OPTIONS);
  keySets.set(name, keySet);
  return keySet;
}

function keyFrom(platform: Platform): JWTVerifyGetKey {
  return async (header, token) => {
    if (typeof header.kid !== "string") fail("The launch’s signature names no key (kid).", 401);
    try {
      return await keySetOf(platform)(header, token);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey)
        fail("The launch’s signature is by a key (kid) that is not in the LMS’s key set.", 401);
      return fail(
        `The launch’s signature could not be checked, because the LMS’s key set could not be read from ${platform.keySetUrl}.`,
        502,
        `${TRY_AGAIN} If it happens again, send this message to the person who connected Toolwright to your LMS.`,
      );
    }
  };
}

function explain(error: unknown): never {
  if (error instanceof LaunchFailure) throw error;
  if (error instanceof errors.JWTExpired) fail("The launch has expired.", 401, CHECK_CLOCKS);
  if (error instanceof errors.JWTClaimValidationFailed) {
    const { claim, reason } = error;
    if (claim === "aud") fail(OTHER_AUDIENCE, 401);
    if (claim === "iss") fail("The launch is from another issuer than its login.", 401);
    if (reason === "check_failed") fail("The launch is dated in the future.", 401, CHECK_CLOCKS);
    fail(`The launch’s ${claim} is missing or not valid.`, 400);
  }
  if (error instanceof errors.JOSEAlgNotAllowed)
    fail("The launch is unsigned, or its signature is not RS256.", 401);
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid)
    fail("The launch’s id_token is not a signed token.", 400);
  return fail("The launch’s signature is not valid.", 401);
}

export async function verifiedClaims(platform: Platform, token: string): Promise<JWTPayload> {
  const { payload } = await jwtVerify(token, keyFrom(platform), {
    algorithms: ["RS256"],
    issuer: platform.issuer,
    audience: platform.clientId,
    requiredClaims: ["exp", "nonce"],
    maxTokenAge: MAX_AGE_SECONDS,
    clockTolerance: SKEW_SECONDS,
  }).catch(explain);
  const needsAzp = payload.azp !== undefined || [payload.aud].flat().length > 1;
  if (needsAzp && payload.azp !== platform.clientId) fail(OTHER_AUDIENCE, 401);
  return payload;
}
