/** What a student's cells of the roster say about who they are. */
import type { Identity } from "../classes/enrolments";
import {
  headerKey,
  isAboutOthers,
  isAddress,
  isFromCanvas,
  isKey,
  meaningsGiven,
  type Meaning,
} from "./columns";

const NAME_SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const FAMILY_NAME_FIRST = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}]+$/u;

const joined = (first: string, last: string): string =>
  FAMILY_NAME_FIRST.test(last + first) ? last + first : `${first} ${last}`.trim();

/** "Okafor, Ada" gives "Ada Okafor", and "Martin King, Jr." stays. */
function inSpokenOrder(name: string): string {
  const parts = name
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const [last = "", first, ...more] = parts.filter((part) => !NAME_SUFFIX.test(part));
  if (!first || more.length > 0) return parts.join(", ");
  return [joined(first, last), ...parts.filter((part) => NAME_SUFFIX.test(part))].join(", ");
}

export function nameFrom(meanings: (Meaning | undefined)[], cells: string[]): string {
  const cellOf = (meaning: Meaning): string => cells[meanings.indexOf(meaning)] ?? "";
  const hasBothParts = meanings.includes("first") && meanings.includes("last");
  return (hasBothParts && joined(cellOf("first"), cellOf("last"))) || inSpokenOrder(cellOf("name"));
}

const meaningsIn = (identity: Identity): (Meaning | undefined)[] =>
  meaningsGiven(Object.keys(identity), [Object.values(identity)]);

/** An instructor may since have renamed the student. */
export const nameOnRoster = (identity: Identity): string =>
  nameFrom(meaningsIn(identity), Object.values(identity));

/** A cell that tells one student from another. Two students never share a `kind` and a `value`. */
export type Key = { header: string; meaning: Meaning | undefined; kind: string; value: string };

/** "ID" is Canvas's own number in its export, and something else in any other list. */
export const CANVAS_ID = "canvas id";
export const isBareId = (kind: string): boolean => kind === "id" || kind === CANVAS_ID;

/** Brightspace puts # before its ids in some of its files, and a spreadsheet drops leading zeros. */
export const withoutPadding = (cell: string): string =>
  cell.replace(/^#/, "").replace(/^0+(?=\d+$)/, "");

/** Exports also write "#", a dash or "N/A" where they have nothing. */
export const isBlank = (cell: string): boolean => /^#?(?:-*|n\/a)$/i.test(cell);

function kindOf(header: string, meaning: Meaning | undefined, identity: Identity): string {
  if (meaning === "email") return meaning;
  const kind = headerKey(header);
  return kind === "id" && isFromCanvas(Object.keys(identity)) ? CANVAS_ID : kind;
}

export function keysOf(identity: Identity): Key[] {
  const meanings = meaningsIn(identity);
  return Object.entries(identity).flatMap(([header, cell], index) => {
    const meaning = meanings[index];
    const value = withoutPadding(cell.toLowerCase());
    const isFilled = meaning === "email" ? isAddress(value) : !isBlank(cell);
    if (!isKey(meaning) || !isFilled || isAboutOthers(header)) return [];
    return [{ header, meaning, kind: kindOf(header, meaning, identity), value }];
  });
}
