import { compact, difference, groupBy, uniq } from "es-toolkit";
import { mayBeSameName, wordsOf } from "../../browser/names";
import { identityOf, type Student } from "../classes/enrolments";
import { refuse } from "../refusal";
import { isBareId, keysOf, nameOnRoster, type Key } from "./identity";
import type { RosterRow } from "./read";

export type Listed = { student: Student; keys: Key[]; names: string[] };

const comparable = (name: string): string => name.toLowerCase().replaceAll("’", "'");

export function listed(student: Student): Listed {
  const identity = identityOf(student);
  const names = [student.name, nameOnRoster(identity)].map(comparable);
  return { student, keys: keysOf(identity), names: uniq(names) };
}

export function indexed(
  everyone: Listed[],
  termsOf: (each: Listed) => string[],
): (term: string) => Listed[] {
  const entries = everyone.flatMap((each) => uniq(termsOf(each)).map((term) => ({ term, each })));
  const groups = groupBy(entries, ({ term }) => `term ${term}`);
  return (term) => (groups[`term ${term}`] ?? []).map(({ each }) => each);
}

/** Numbers this short meet by chance so often that a common surname proves nothing. */
const SHORT_NUMBER = /^\d{1,4}$/;

/** Two systems that each count from 1 give the same number to different people. */
function mayBeChance({ value }: Key, { names }: Listed, name: string): boolean {
  if (SHORT_NUMBER.test(value)) return !names.some((each) => mayBeSameName(each, name));
  const hasWordOfName = names.flatMap(wordsOf).some((word) => wordsOf(name).includes(word));
  return /^\d+$/.test(value) && !hasWordOfName;
}

export const kindsInCommon = (keys: Key[], each: Listed): string[] =>
  keys.map(({ kind }) => kind).filter((kind) => each.keys.some((key) => key.kind === kind));

/**
 * Goes by an id or an email in the same column. Among students who have no such column in common
 * with the row, it goes by the same id in another column.
 */
function finderByKey(everyone: Listed[]): (row: RosterRow) => Listed | undefined {
  const withKey = indexed(everyone, ({ keys }) =>
    keys.map(({ kind, value }) => `${kind} ${value}`),
  );
  const withValue = indexed(everyone, ({ keys }) => keys.map(({ value }) => value));

  return ({ number, name, identity }) => {
    const keys = keysOf(identity);
    function onlyOne(found: Listed[]): Listed | undefined {
      const [one, other] = uniq(found);
      if (one && other)
        refuse(
          `Row ${number} has the details of both ${one.student.name} and ${other.student.name}.`,
        );
      return one;
    }

    const shared = keys.filter(({ kind, value }) => withKey(`${kind} ${value}`).length > 0);
    const sure = onlyOne(shared.flatMap(({ kind, value }) => withKey(`${kind} ${value}`)));
    if (sure && shared.every((key) => isBareId(key.kind) && mayBeChance(key, sure, name)))
      refuse(
        `Row ${number} names ${name}, and has the ID of ${sure.student.name}. If they are one person, rename that student first. If these IDs come from another system, rename the column.`,
      );
    if (sure) return sure;

    return onlyOne(
      keys.flatMap((key) =>
        withValue(key.value).filter(
          (each) => kindsInCommon(keys, each).every(isBareId) && !mayBeChance(key, each, name),
        ),
      ),
    );
  };
}

function finderByName(everyone: Listed[]): (row: RosterRow) => Listed | undefined {
  const withName = indexed(everyone, ({ names }) => names);
  return ({ number, name, identity }) => {
    const keys = keysOf(identity);
    const namesakes = withName(comparable(name)).filter(
      (each) => kindsInCommon(keys, each).length === 0,
    );
    if (namesakes.length > 1)
      refuse(
        `Row ${number} could be any of ${namesakes.length} students named ${name}. Add the column of ids that the first roster had.`,
      );
    return namesakes[0];
  };
}

/** Each row's student, if it has one. A name finds nobody whom another row finds by an id. */
export function studentsFor(rows: RosterRow[], students: Student[]): (Student | undefined)[] {
  const everyone = students.map(listed);
  const byKey = rows.map(finderByKey(everyone));
  const findByName = finderByName(difference(everyone, compact(byKey)));
  return rows.map((row, index) => (byKey[index] ?? findByName(row))?.student);
}
