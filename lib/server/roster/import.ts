import { uniqBy } from "es-toolkit";
import { z } from "zod";
import { download, operation, type Outcome, type SentFile } from "../api/operation";
import { teacher, type Teaching } from "../authority";
import {
  withClassLocked,
  enrol,
  everyEnrolmentOf,
  identityOf,
  personalPathsOf,
  rosterColumnsOf,
  studentsOf,
  type Identity,
  type Student,
} from "../classes/enrolments";
import { csvFile } from "../csv";
import { updateGroup } from "../groups";
import { refuse } from "../refusal";
import { report } from "../reports/report";
import { followRoster, sectionsIn, type RosterSections } from "../sections/from-roster";
import { headerKey, isFromCanvas } from "./columns";
import { studentsFor } from "./finder";
import { isBareId, isBlank, withoutPadding } from "./identity";
import { readRoster, type Roster, type RosterRow } from "./read";

export type RosterPreview = Omit<Roster, "rows"> & {
  rows: (RosterRow & { known?: Pick<Student, "id" | "removedAt"> })[];
  /** On the present roster and not in the file. They stay. */
  absent: string[];
  sections?: Omit<RosterSections, "byRow">;
};

const fields = { text: z.string("Choose a file."), also: z.array(z.string()).max(100).default([]) };

async function plan(
  visit: Teaching,
  roster: Roster,
): Promise<RosterPreview & { listed: Map<string, Student> }> {
  const listed = (await everyEnrolmentOf(visit)).filter(({ identity }) => identity);
  const found = studentsFor(roster.rows, listed);
  const taken = new Map<string, number>();
  const rows = roster.rows.map((row, index) => {
    const known = found[index];
    if (!known) return row;
    if (taken.has(known.id))
      refuse(`Rows ${taken.get(known.id)} and ${row.number} both match ${known.name}.`);
    taken.set(known.id, row.number);
    return { ...row, known: { id: known.id, removedAt: known.removedAt } };
  });
  const absent = listed
    .filter(({ id, removedAt }) => !taken.has(id) && !removedAt)
    .map(({ name }) => name);
  return { ...roster, rows, absent, listed: new Map(listed.map((each) => [each.id, each])) };
}

export async function previewOf(
  visit: Teaching,
  text: string,
  also: string[],
): Promise<RosterPreview> {
  const roster = readRoster(text, also);
  const { columns, otherColumns, rows, skipped, absent } = await plan(visit, roster);
  const found = await sectionsIn(visit, roster);
  const sections = found && { column: found.column, names: found.names };
  return { columns, otherColumns, rows, skipped, absent, sections };
}

export const previewRoster = operation(
  teacher,
  fields,
  (visit, { text, also }): Promise<RosterPreview> => report(visit, "rosterPreview", text, also),
);

/** Canvas gives a grade to whoever has the number under "ID", so no other list may set or change it. */
const isForeignId = (column: string, earlier: Student | undefined, later: Roster): boolean =>
  isBareId(headerKey(column)) &&
  !isFromCanvas(later.columns) &&
  earlier !== undefined &&
  isFromCanvas(Object.keys(identityOf(earlier)));

/** Whether a later roster's cell says something new about a student. */
function replaces(cell: string, column: string, earlier: Identity, later: Roster): boolean {
  // An LMS leaves blank the ids that a teacher may not see.
  if (isBlank(cell) || withoutPadding(cell) === withoutPadding(earlier[column] ?? "")) return false;
  if (!isBareId(headerKey(column)) || isFromCanvas(later.columns)) return true;
  return !Object.values(earlier).includes(cell);
}

const importFields = { ...fields, withSections: z.boolean().default(true) };

export const importRoster = operation(teacher, importFields, (outer, input) => {
  const { text, also, withSections } = input;
  const roster = readRoster(text, also);
  return withClassLocked(outer, async (visit): Promise<Outcome> => {
    const {
      db,
      group: { id: classId },
    } = visit;
    const { rows, listed } = await plan(visit, roster);
    // A header keeps the spelling that it first had.
    const columns = uniqBy([...rosterColumnsOf(visit.group), ...roster.columns], headerKey);
    const spelling = new Map(columns.map((header) => [headerKey(header), header]));
    const cellsOf = ({ identity }: RosterRow, earlier?: Student): string => {
      const cells = earlier ? identityOf(earlier) : {};
      for (const [header, cell] of Object.entries(identity)) {
        const column = spelling.get(headerKey(header)) ?? header;
        if (isForeignId(column, earlier, roster)) continue;
        if (!cells[column] || replaces(cell, column, cells, roster)) cells[column] = cell;
      }
      return JSON.stringify(cells);
    };

    for (const row of rows) {
      const earlier = listed.get(row.known?.id ?? "");
      if (!earlier || cellsOf(row, earlier) === earlier.identity) continue;
      await db
        .updateTable("enrolment")
        .set({ identity: cellsOf(row, earlier) })
        .where("id", "=", earlier.id)
        .execute();
    }
    const newcomers = rows.filter(({ known }) => !known);
    const newIds = await enrol(
      db,
      classId,
      newcomers.map((row) => ({ name: row.name, identity: cellsOf(row) })),
    );
    const sections = withSections && (await sectionsIn(visit, roster));
    if (sections) {
      const students = rows.map(
        ({ known }) =>
          listed.get(known?.id ?? "") ?? { id: newIds.shift() ?? "", rosterSections: null },
      );
      await followRoster(visit, sections, students);
    }
    await updateGroup(db, classId, { rosterColumns: JSON.stringify(columns) });
    return { goTo: `/teach/${classId}/students` };
  });
});

export async function invitationsFile(visit: Teaching): Promise<SentFile> {
  const { db, base, group: taught } = visit;
  const columns = rosterColumnsOf(taught);
  const paths = await personalPathsOf(db, taught.id);
  const rows = (await studentsOf(visit)).map((student) => [
    student.name,
    ...columns.map((column) => identityOf(student)[column] ?? ""),
    base + paths.get(student.id),
  ]);
  return csvFile(`${taught.name} personal links`, [
    ["Known as", ...columns, "Personal link"],
    ...rows,
  ]);
}

/** For a mail merge, since there is no mail server. */
export const exportInvitations = download(teacher, {}, (visit): Promise<SentFile> =>
  report(visit, "invitationsFile"),
);
