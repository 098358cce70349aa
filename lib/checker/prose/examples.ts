import { affirmedPart } from "./asides";

const LEADS = String.raw`\b(?:such as|like|e\.? ?g\.?|for example|for instance|examples?)[,:]? +`;
const QUOTED = String.raw`["“'‘\x60]([^"”'’\x60]+)["”'’\x60]`;
/** Without quotes, only a digit or an `@` tells a value from a word about it. */
const BARE = String.raw`([\w.+/:-]*[\d@][\w@.+/:-]*?)(?=[.,;)]?(?:$| *;| or )|[.,;)] )`;
const EXAMPLE = new RegExp(`${LEADS}(?:${QUOTED}|${BARE})`, "gi");

/** The values that a description shows as ones to copy. */
export function examplesIn(description: string): string[] {
  return [...affirmedPart(description).trimEnd().matchAll(EXAMPLE)].flatMap(
    ([, quoted, bare]) => quoted ?? bare ?? [],
  );
}
