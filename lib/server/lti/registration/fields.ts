/** An LMS's values, as somebody pastes them or as the LMS sends them. */
import { z } from "zod";
import { line } from "../../fields";
import { isSecure } from "../addresses";
import { MAX_ID_LENGTH } from "../deployments";
import { isPlainOrigin } from "../framing";

const MAX_ADDRESS_LENGTH = 2000;
const MAX_DEPLOYMENTS = 1000;
const MAX_SITES = 10;

/** Text that is copied from a page may have invisible characters in it. */
const pasted = (label: string, max: number): z.ZodType<string, string> =>
  z
    .string(`${label} is missing.`)
    .transform((text) => text.replace(/\p{Cf}/gu, ""))
    .pipe(line(label, max));

export const identifier = (label: string): z.ZodType<string, string> =>
  pasted(label, MAX_ID_LENGTH);

function isSecureAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && isSecure(url) && isPlainOrigin(url.origin) && /^\w+:\/\/\S+$/.test(text);
}

/** It stays as it was written, since an issuer is compared letter by letter. */
export const address = (label: string): z.ZodType<string, string> =>
  pasted(label, MAX_ADDRESS_LENGTH).refine(
    isSecureAddress,
    `${label} must be one address that starts with https://.`,
  );

/** The address of any of the LMS's pages will do, and so will its host's name. */
export const site = pasted("The LMS’s address", MAX_ADDRESS_LENGTH)
  .transform((text) => (text.includes("://") ? text : `https://${text}`))
  .pipe(address("The LMS’s address"))
  .transform((text) => new URL(text).origin);

function listOf(
  item: z.ZodType<string, string>,
  separator: RegExp,
  max: number,
  what: string,
): z.ZodType<string[], string | undefined> {
  return z
    .string(`The ${what} must be text.`)
    .default("")
    .transform((text) => text.split(separator).filter((each) => each.trim()))
    .pipe(z.array(z.string()).max(max, `An LMS can have up to ${max} ${what}.`))
    .pipe(z.array(item));
}

export const platformFields = {
  name: line("The name", 100),
  product: z.enum(["canvas", "moodle", "other"], "Choose the kind of LMS."),
  sites: listOf(site, /[\s,]/, MAX_SITES, "addresses").refine(
    (sites) => sites.length > 0,
    "The LMS’s address is missing.",
  ),
  issuer: address("The issuer"),
  clientId: identifier("The client ID"),
  deploymentIds: listOf(identifier("A deployment ID"), /[\r\n]/, MAX_DEPLOYMENTS, "deployment IDs"),
  authorizationUrl: address("The authentication request URL"),
  tokenUrl: address("The access token URL"),
  keySetUrl: address("The public keyset URL"),
  audience: z
    .string("The audience must be text.")
    .trim()
    .optional()
    .transform((text) => text || undefined)
    .pipe(identifier("The audience").optional()),
};
