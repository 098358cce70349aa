/** Whose work a browser shows, and the work of others that it holds out of sight. */
import { MEMBER_KEY, memberIn, type Member } from "../progress/browser";
import { NO_CLASS, type ProgressStore } from "../progress/store";
import { addRecords, portable } from "../progress/transfer";
import { mayBeSameName } from "./names";

/** Says whose an owner's records are, for as long as any are in this browser. */
const LABEL = "toolwright-owner/";

/** Everybody whose work for a class is in this browser. */
export function membersIn(storage: Storage): Member[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  const members = [...keys.filter((key) => key.startsWith(LABEL)), MEMBER_KEY].flatMap(
    (key) => memberIn(storage.getItem(key)) ?? [],
  );
  return [...new Map(members.map((member) => [member.owner, member])).values()];
}

/** Deletes nothing, since only signing out asks the server what it holds. Gives false if storage refuses. */
export function becomeMember(storage: Storage, member: Member): boolean {
  const earlier = memberIn(storage.getItem(MEMBER_KEY));
  try {
    if (earlier && earlier.owner !== member.owner) leaveClass(storage);
    storage.setItem(MEMBER_KEY, JSON.stringify(member));
    return true;
  } catch {
    return false;
  }
}

/** Puts the member's work out of sight. */
export function leaveClass(storage: Storage): void {
  const member = memberIn(storage.getItem(MEMBER_KEY));
  // Removed first, which makes room for the label in a full storage.
  storage.removeItem(MEMBER_KEY);
  try {
    if (member) storage.setItem(LABEL + member.owner, JSON.stringify(member));
  } catch {
    // The records are still there, and their personal link opens them.
  }
}

export function forgetEmptyLabels(storage: Storage, store: ProgressStore): void {
  for (const { owner } of membersIn(storage))
    if (store.of(owner).all().length === 0) storage.removeItem(LABEL + owner);
}

/** Takes over the work that this student left under other links. */
export function gather(store: ProgressStore, owners: string[]): void {
  for (const owner of owners.filter((each) => each !== store.owner)) {
    const other = store.of(owner);
    const records = other.all().map((record) => ({ ...record, by: record.by ?? owner }));
    if (records.length === 0) continue;
    addRecords(store, records);
    if (store.state === "saved") other.clear();
  }
}

/** Others in this browser who, by their name, may be this student. */
export function earlierSelvesOf(storage: Storage, member: Member): Member[] {
  return membersIn(storage).filter(
    ({ owner, name, isPreview }) =>
      owner !== member.owner && !isPreview && mayBeSameName(name, member.name),
  );
}

/** Moves it, so that the next student at this computer is not offered the same work. */
export function moveWork(from: ProgressStore, to: ProgressStore): void {
  // Appeals belong to the class that they were made in, and overrulings were never meant as appeals.
  const records = from.all().filter(({ type }) => type !== "dispute");
  addRecords(to, to.owner === NO_CLASS ? portable(records) : records);
  if (to.state === "saved") from.clear();
}
