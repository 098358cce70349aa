import { MEMBER_KEY, memberIn, SIGN_OUT_KEY, type Member } from "../progress/browser";
import { isShared, newId, type StoredRecord } from "../progress/records";
import type { ProgressStore } from "../progress/store";
import { isNotAdmitted } from "./call";
import { forgetEmptyLabels, leaveClass, membersIn } from "./membership";
import { isSameName } from "./names";
import { forgetSent, onlyHereIn, sendAll, type Send } from "./outbox";

export type Handover = {
  /** The stores that the server has just answered for. */
  confirmed: ProgressStore[];
  /** This person's, of a class that does not admit them. Nothing in them is known to be elsewhere. */
  shutOut: ProgressStore[];
  /** This person's records that the server may not have. */
  onlyHere: StoredRecord[];
};

/** Sends all that the browser's sign-in can send, and finds what would be left. */
export async function handOver(
  storage: Storage,
  store: ProgressStore,
  senderFor: (member: Member) => Send,
): Promise<Handover> {
  const present = memberIn(storage.getItem(MEMBER_KEY));
  const handover: Handover = { confirmed: [], shutOut: [], onlyHere: [] };
  const tries = membersIn(storage).map(async (member) => {
    const own = store.of(member.owner);
    try {
      await sendAll(own, senderFor(member));
      handover.confirmed.push(own);
      handover.onlyHere.push(...onlyHereIn(own));
    } catch (error) {
      if (!present || member.isPreview || !isSameName(member.name, present.name)) return;
      const isShutOut = isNotAdmitted(error);
      if (isShutOut) handover.shutOut.push(own);
      handover.onlyHere.push(...(isShutOut ? own.all().filter(isShared) : onlyHereIn(own)));
    }
  });
  await Promise.all(tries);
  return handover;
}

/** Hides everybody's work, and deletes what the server has just said that it holds. */
export function leaveBrowser(
  storage: Storage,
  store: ProgressStore,
  { confirmed }: Handover,
): void {
  for (const each of confirmed) forgetSent(each);
  leaveClass(storage);
  forgetEmptyLabels(storage, store);
  try {
    storage.setItem(SIGN_OUT_KEY, newId());
  } catch {
    // A student's other pages notice that the member has gone.
  }
}
