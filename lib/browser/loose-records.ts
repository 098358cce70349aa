/**
 * Records in `localStorage`, which the next page moves into the database. Version 0.1.0 kept them
 * all there. A closing page also leaves its last keystrokes there, since it cannot wait for a transaction.
 */
import * as z from "zod/mini";
import { withNamedDisputes } from "../progress/disputes";
import { keyOf, member, type StoredRecord } from "../progress/records";
import { parseRecord } from "./database";
import { noteSignIn } from "./members";
import { BROWSER, NO_CLASS, type Tab } from "./tab";
import { jsonAt, trySetting, webStorage } from "./web-storage";

const PREFIX = "toolwright/";
const MEMBER_KEY = "toolwright-member";

type Loose = { key: string; text: string | null; record: StoredRecord };

/** Gives a function that takes them back. */
export function leaveUnsaved(tab: Tab, storage: Storage | undefined): () => void {
  const keys = tab.openStores.flatMap((store) =>
    store.unsavedRecords
      // A receipt must not outlive a record for which there was no room.
      .filter(({ type }) => type !== "receipt")
      .map((record) => {
        const key = `${PREFIX}${store.owner}/${keyOf(record)}#${store.writer}`;
        trySetting(storage, key, JSON.stringify(record));
        return key;
      }),
  );
  return () => keys.forEach((key) => storage?.removeItem(key));
}

function looseByOwner(storage: Storage): Map<string, Loose[]> {
  const found = new Map<string, Loose[]>();
  for (let index = 0; index < storage.length; index += 1) {
    const key = storage.key(index) ?? "";
    const record = key.startsWith(PREFIX) && parseRecord(jsonAt(storage, key));
    if (!record) continue;
    const owner = key.split("/")[1] ?? NO_CLASS;
    const own = found.get(owner) ?? [];
    own.push({ key, text: storage.getItem(key), record });
    found.set(owner, own);
  }
  return found;
}

/** A key is removed only once its record is in the database, so an interruption loses nothing. */
export async function collectLooseRecords(tab: Tab, storage: Storage | undefined): Promise<void> {
  if (!storage) return;
  for (const [owner, loose] of looseByOwner(storage)) {
    const store = await tab.storeOf(owner);
    const records = loose.map(({ record }) => record);
    store.add(withNamedDisputes(records, owner !== NO_CLASS));
    await store.flush();
    if (store.state !== "saved") continue;
    for (const { key, text } of loose) if (storage.getItem(key) === text) storage.removeItem(key);
  }

  const signedIn = z.safeParse(member, jsonAt(storage, MEMBER_KEY)).data;
  if (!signedIn) return;
  const browser = await tab.storeOf(BROWSER);
  noteSignIn(browser, signedIn);
  await browser.flush();
  if (browser.state === "saved") storage.removeItem(MEMBER_KEY);
}

/** At signing out: the tab's choices, and whatever could sign somebody in again. */
export function clearWebStorage(): void {
  webStorage("sessionStorage")?.clear();
  const storage = webStorage("localStorage");
  if (!storage) return;
  storage.removeItem(MEMBER_KEY);
  for (const { key } of looseByOwner(storage).get(BROWSER) ?? []) storage.removeItem(key);
}
