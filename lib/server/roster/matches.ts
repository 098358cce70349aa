import { countBy, groupBy, partition, uniq } from "es-toolkit";
import { distance } from "fastest-levenshtein";
import { isSameName, wordsOf } from "../../browser/names";
import type { Teaching } from "../authority";
import { identityOf, lmsRowsOf, studentsOf, type Student } from "../classes/enrolments";
import { indexed, kindsInCommon, listed, type Listed } from "./finder";
import { CANVAS_ID } from "./identity";

export type Match = {
  student: Student;
  row: Student;
  /** The names agree, and neither has a rival. Only these start ticked. */
  isClear: boolean;
};

/** Comparing spellings takes time for every pair, so a huge class gets exact matches only. */
const MAX_PAIRS = 250_000;

/** `details` are the emails and numbers in their cells of the roster. */
type Named = { student: Student; words: string[]; key: string; details: string[] };

function named(student: Student): Named {
  const words = wordsOf(student.name);
  const details = Object.values(identityOf(student))
    .filter((cell) => /[@\d]/.test(cell))
    .map((cell) => cell.toLowerCase());
  return { student, words, key: `name ${words.join(" ") || student.name}`, details };
}

const abbreviates = (short: Named, full: Named): boolean =>
  short.words.length > 0 &&
  short.words.every((word) => full.words.some((each) => each.startsWith(word)));

function resembles(typed: Named, row: Named): boolean {
  const isShortened = abbreviates(typed, row) || abbreviates(row, typed);
  const isMisspelt = typed.key.length > 12 && distance(typed.key, row.key) <= 2;
  const isCell = row.details.includes(typed.student.name.toLowerCase());
  return isShortened || isMisspelt || isCell;
}

const isUnclaimed = ({ identity, joinedAt }: Student): boolean => Boolean(identity) && !joinedAt;

type Candidates = { student: Student; rows: Student[]; isClear: boolean };

/** For each student, the rows that have their name, or else a name like it. */
function candidatesByName(students: Student[], rows: Student[], mayGuess: boolean): Candidates[] {
  if (rows.length === 0) return [];
  const [typed, free] = [students.map(named), rows.map(named)];
  const [typedByKey, freeByKey] = [
    groupBy(typed, ({ key }) => key),
    groupBy(free, ({ key }) => key),
  ];
  const unmatched = free.filter(({ key }) => !typedByKey[key]);
  const strangers = typed.filter(({ key }) => !freeByKey[key]);
  const mayCompare = mayGuess && strangers.length * unmatched.length <= MAX_PAIRS;

  return typed.map((each) => {
    const exact = freeByKey[each.key];
    const found = exact ?? (mayCompare ? unmatched.filter((other) => resembles(each, other)) : []);
    const isClear = exact !== undefined && typedByKey[each.key]?.length === 1;
    return { student: each.student, rows: found.map(({ student }) => student), isClear };
  });
}

/** Pairs students who typed a name with the free row of the roster that is likely theirs. */
export function suggestedMatches(
  students: Student[],
  { mayGuess = true, isFree = isUnclaimed } = {},
): Match[] {
  const typed = students.filter(({ identity }) => !identity);
  return candidatesByName(typed, students.filter(isFree), mayGuess).flatMap(
    ({ student, rows: [row, rival], isClear }) =>
      row && !rival ? [{ student, row, isClear }] : [],
  );
}

export const clearMatches = (students: Student[]): Match[] =>
  suggestedMatches(students, { mayGuess: false }).filter(({ isClear }) => isClear);

const keyTermsOf = ({ keys }: Listed): string[] =>
  keys.filter(({ kind }) => kind !== CANVAS_ID).map(({ meaning, value }) => `${meaning} ${value}`);

const nameTermOf = ({ student }: Listed): string => named(student).key;

/** Pairs imported rows with the LMS's rows that are likely, but not certainly, the same people. */
function matchesAcrossRosters(imported: Student[], fromLms: Student[]): Match[] {
  if (imported.length === 0 || fromLms.length === 0) return [];
  const withTerm = indexed(fromLms.map(listed), (row) => [...keyTermsOf(row), nameTermOf(row)]);
  const matches = imported.map(listed).flatMap((each): Match[] => {
    const byKey = uniq(keyTermsOf(each).flatMap(withTerm));
    const namesakes = withTerm(nameTermOf(each)).filter(
      (row) => byKey.includes(row) || kindsInCommon(each.keys, row).length === 0,
    );
    const rows = byKey.length > 0 ? byKey : namesakes;
    return rows.map((row) => ({
      student: each.student,
      row: row.student,
      isClear: rows.length === 1 && namesakes.includes(row),
    }));
  });
  const claims = countBy(matches, ({ row }) => row.id);
  return matches.map((each) => ({ ...each, isClear: each.isClear && claims[each.row.id] === 1 }));
}

/** They have an email or an id in common. */
export function sharesKey(one: Student, other: Student): boolean {
  const terms = keyTermsOf(listed(one));
  return keyTermsOf(listed(other)).some((term) => terms.includes(term));
}

/** The LMS's rows that any of these students may be, also where that is too unclear to suggest. */
export function rowsResembling(students: Student[], fromLms: Student[]): Student[] {
  const [imported, typed] = partition(students, ({ identity }) => identity !== null);
  return [
    ...matchesAcrossRosters(imported, fromLms).map(({ row }) => row),
    // Part of a name that fits several rows points to none of them.
    ...candidatesByName(typed, fromLms, true).flatMap(({ student, rows }) =>
      rows.filter(({ name }) => rows.length === 1 || isSameName(name, student.name)),
    ),
  ];
}

export async function matchesIn(visit: Teaching): Promise<Match[]> {
  const students = await studentsOf(visit);
  const lmsRows = await lmsRowsOf(visit.db, visit.group.id);
  const isFree = (row: Student): boolean => lmsRows.get(row.id)?.isFree ?? isUnclaimed(row);
  const rows = students.filter(({ identity }) => identity);
  const [fromLms, imported] = partition(rows, ({ id }) => lmsRows.has(id));
  const doubles = matchesAcrossRosters(imported, fromLms.filter(isFree));
  // One row takes one match at a time, so a typed name waits until its two rows are one.
  const doubled = new Set(doubles.flatMap(({ student, row }) => [student, row]));
  const others = students.filter((each) => !doubled.has(each));
  return [...doubles, ...suggestedMatches(others, { isFree })];
}
