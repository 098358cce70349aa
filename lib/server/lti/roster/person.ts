/** What an LMS says about a student, as a row of the class's roster. */
import { createHash } from "node:crypto";
import type { Identity } from "../../classes/enrolments";
import { MAX_NAME_LENGTH, oneLine } from "../../fields";
import {
  headerKey,
  isAboutOthers,
  isAddress,
  meaningsOf,
  type Meaning,
} from "../../roster/columns";
import { isBlank } from "../../roster/identity";
import { MAX_CELL_LENGTH } from "../../roster/read";
import type { Platform } from "../platforms";

/** The LMS may withhold all but `subject`, which is its id for them. */
export type Person = { subject: string; name?: string; email?: string; sourcedId?: string };

/** As each LMS's own export calls it, so that an import of that file finds the same students. */
export const ID_HEADERS: Record<Platform["product"], string> = {
  canvas: "SIS User ID",
  moodle: "ID number",
  other: "Student ID",
};

function tidyCell(text = ""): string | undefined {
  const cell = oneLine(text);
  // Canvas sends the name of a variable that has no value.
  const isUnset = isBlank(cell) || /^\$\w+\./.test(cell);
  return isUnset || cell.length > MAX_CELL_LENGTH ? undefined : cell;
}

const shortened = (name: string): string => oneLine(name.slice(0, MAX_NAME_LENGTH));

/** Leaves out what is blank or unusable, as if it had been withheld. */
export function tidy({ subject, name = "", email, sourcedId }: Person): Person {
  const address = tidyCell(email);
  return {
    subject,
    name: shortened(oneLine(name)) || undefined,
    email: address && isAddress(address) ? address : undefined,
    sourcedId: tidyCell(sourcedId),
  };
}

/** Without a name, it is whatever best tells them from their classmates. */
export function nameOf({ subject, name, email, sourcedId }: Person): string {
  const code = (): string => createHash("sha256").update(subject).digest("hex").slice(0, 8);
  return shortened(name ?? email ?? `Student ${sourcedId ?? code().toUpperCase()}`);
}

export type Headers = Record<"name" | "email" | "id", string>;

/** The roster's own columns where it has them, so that an export has each fact in one column. */
export function headersIn(columns: string[], product: Platform["product"]): Headers {
  const meanings = meaningsOf(columns);
  const columnOf = (meaning: Meaning): string | undefined =>
    columns.find((column, index) => meanings[index] === meaning && !isAboutOthers(column));
  const id = ID_HEADERS[product];
  return {
    // Beside a first name, "Name" would be read as a surname.
    name: columnOf("name") ?? (columnOf("first") ? "Full name" : "Name"),
    email: columnOf("email") ?? "Email",
    id: columns.find((column) => headerKey(column) === headerKey(id)) ?? id,
  };
}

export function cellsOf(person: Person, headers: Headers): Identity {
  const { email, sourcedId } = person;
  return {
    [headers.name]: nameOf(person),
    ...(email && { [headers.email]: email }),
    ...(sourcedId && { [headers.id]: sourcedId }),
  };
}
