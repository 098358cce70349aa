import { groupBy, uniqBy } from "es-toolkit";
import { z } from "zod";
import { download, operation, type Outcome } from "../api/operation";
import { teacher, type Teaching } from "../authority";
import {
  changingClass,
  enrol,
  everyEnrolmentOf,
  identityOf,
  personalPathsOf,
  rosterColumnsOf,
  studentsOf,
  type Student,
} from "../classes/enrolments";
import { csvFile } from "../csv";
import { refuse } from "../refusal";
import { headerKey } from "./columns";
import { keysOf, readRoster, type Roster, type RosterRow } from "./read";

export type RosterPreview = Omit<Roster, "rows"> & {
  rows: (RosterRow & { known?: Pick<Student, "id" | "removedAt"> })[];
  /** On the present roster and not in the file. They stay. */
  absent: string[];
};

const fields = { text: z.string("Choose a file."), also: z.array(z.string()).max(100).default([]) };

/** Goes by an id or an email, and by name only where the two rows have no such column in common. */
function finderAmong(students: Student[]): (row: RosterRow) => Student | undefined {
  const kindOf = ([, key]: [string, string]): string | undefined => key.split(" ")[0];
  const byKey = new Map(
    students.flatMap((each) => keysOf(identityOf(each)).map(([, key]) => [key, each])),
  );
  const byName = groupBy(students, ({ name }) => `named ${name.toLowerCase()}`);
  return ({ number, name, identity }) => {
    const keys = keysOf(identity);
    const [found, other] = new Set(keys.flatMap(([, key]) => byKey.get(key) ?? []));
    if (found && other)
      refuse(`Row ${number} has the details of both ${found.name} and ${other.name}.`);
    if (found) return found;
    const kinds = keys.map(kindOf);
    const namesakes = (byName[`named ${name.toLowerCase()}`] ?? []).filter(
      (each) => !keysOf(identityOf(each)).some((key) => kinds.includes(kindOf(key))),
    );
    if (namesakes.length > 1)
      refuse(
        `Row ${number} could be any of ${namesakes.length} students named ${name}. Add the column of ids that the first roster had.`,
      );
    return namesakes[0];
  };
}

async function plan(
  visit: Teaching,
  roster: Roster,
): Promise<RosterPreview & { listed: Map<string, Student> }> {
  const listed = (await everyEnrolmentOf(visit.db, visit.class.id)).filter(
    ({ identity }) => identity,
  );
  const find = finderAmong(listed);
  const taken = new Map<string, number>();
  const rows = roster.rows.map((row) => {
    const known = find(row);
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

export const previewRoster = operation(
  teacher,
  fields,
  async (visit, { text, also }): Promise<RosterPreview> => {
    const { columns, otherColumns, rows, skipped, absent } = await plan(
      visit,
      readRoster(text, also),
    );
    return { columns, otherColumns, rows, skipped, absent };
  },
);

export const importRoster = operation(teacher, fields, (outer, { text, also }) => {
  const roster = readRoster(text, also);
  return changingClass(outer, async (visit): Promise<Outcome> => {
    const {
      db,
      class: { id: classId },
    } = visit;
    const { rows, listed } = await plan(visit, roster);
    // A header keeps the spelling that it first had.
    const columns = uniqBy([...rosterColumnsOf(visit.class), ...roster.columns], headerKey);
    const spelling = new Map(columns.map((header) => [headerKey(header), header]));
    const cellsOf = ({ identity }: RosterRow, earlier?: Student): string => {
      const cells = Object.entries(identity).map(([header, cell]) => [
        spelling.get(headerKey(header)),
        cell,
      ]);
      return JSON.stringify({ ...(earlier && identityOf(earlier)), ...Object.fromEntries(cells) });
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
    await enrol(
      db,
      classId,
      newcomers.map((row) => ({ name: row.name, identity: cellsOf(row) })),
    );
    await db
      .updateTable("class")
      .set({ rosterColumns: JSON.stringify(columns) })
      .where("id", "=", classId)
      .execute();
    return { goTo: `/teach/${classId}/students` };
  });
});

/** For a mail merge, since there is no mail server. */
export const exportInvitations = download(teacher, {}, async ({ db, base, class: taught }) => {
  const columns = rosterColumnsOf(taught);
  const paths = await personalPathsOf(db, taught.id);
  const rows = (await studentsOf(db, taught.id)).map((student) => [
    student.name,
    ...columns.map((column) => identityOf(student)[column] ?? ""),
    base + paths.get(student.id),
  ]);
  return csvFile(`${taught.name} personal links`, [
    ["Known as", ...columns, "Personal link"],
    ...rows,
  ]);
});
