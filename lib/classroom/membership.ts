import { browserStorage, MEMBER_KEY, storedMember, type Member } from "../progress/browser";
import type { StoredRecord } from "../progress/records";
import { NO_CLASS, ProgressStore } from "../progress/store";
import { addRecords } from "../progress/transfer";
import { forgetSent, onlyHereIn } from "./outbox";

const storeOf = (owner: string): ProgressStore => new ProgressStore(browserStorage(), owner);

function classStores(): ProgressStore[] {
  const owners = Object.keys(browserStorage() ?? {}).flatMap(
    (key) => /^toolwright\/([^/]+)\//.exec(key)?.[1] ?? [],
  );
  return [...new Set(owners)].filter((owner) => owner !== NO_CLASS).map(storeOf);
}

/** Gives false if storage refuses. The page must be loaded anew when the owner has changed. */
export function becomeMember(member: Member): boolean {
  const earlier = storedMember();
  try {
    browserStorage()?.setItem(MEMBER_KEY, JSON.stringify(member));
  } catch {
    return false;
  }
  if (earlier && earlier.owner !== member.owner) forgetSent(storeOf(earlier.owner));
  return storedMember()?.owner === member.owner;
}

export function leaveClasses(): void {
  browserStorage()?.removeItem(MEMBER_KEY);
  browserStorage("sessionStorage")?.clear();
  for (const store of classStores()) forgetSent(store);
}

export const classWorkOnlyHere = (): StoredRecord[] => classStores().flatMap(onlyHereIn);

export function exercisesIn(records: StoredRecord[]): string[] {
  const ids = records.flatMap((record) => {
    if ("exercise" in record) return [record.exercise];
    return record.type === "draft" ? [record.id] : [];
  });
  return [...new Set(ids)];
}

export const workFromOutside = (): StoredRecord[] => storeOf(NO_CLASS).all();

/** Moves it, so that the next student at this computer is not offered the same work. */
export function bringAlong(store: ProgressStore): void {
  const outside = storeOf(NO_CLASS);
  // Alone, a dispute settled a line. It was never meant as an appeal.
  addRecords(
    store,
    outside.all().filter(({ type }) => type !== "dispute"),
  );
  if (store.state === "saved") outside.clear();
}
