/**
 * What version 0.1.0 stored with no owner. Each part is moved by the page that shows it, and is
 * deleted only once it is in the database.
 */
import { openDB, type IDBPDatabase } from "idb";
import * as z from "zod/mini";
import {
  FORMAT_VERSION,
  isSameAnswer,
  newId,
  type NewRecord,
  type WorkType,
} from "../progress/records";
import type { Store } from "./store";
import { jsonAt, tabKey, webStorage } from "./web-storage";

const OLD_STORES = {
  workbench: ["toolwright-workbench", "work"],
  experiment: ["toolwright-lab", "work"],
  trial: ["toolwright-trials", "results"],
} as const;

/** The lab keeps one choice of model, under this id. */
export const MODEL_CHOICE = "choice";

const oldEntry = z.object({
  v: z.literal(1),
  id: z.string(),
  at: z._default(z.number(), 0),
  work: z.optional(z.unknown()),
});

/** Opening a database that is not there would create it. */
function openIfThere(name: string): Promise<IDBPDatabase | undefined> {
  return openDB(name, undefined, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => undefined);
      transaction.abort();
    },
  });
}

/** Nothing says when these were typed, so they are joined with what is there and never replace it. */
export function addUndated(store: Store, records: NewRecord[]): void {
  store.add(records.map((record) => ({ ...record, v: FORMAT_VERSION, at: 0, writer: newId() })));
}

async function isSaved(store: Store): Promise<boolean> {
  await store.flush();
  return store.state === "saved";
}

async function migrateDatabase(local: Store, type: keyof typeof OLD_STORES): Promise<void> {
  const [name, table] = OLD_STORES[type];
  const old = await openIfThere(name);
  if (!old) return;
  const entries = (await old.getAll(table)).flatMap((value: unknown) => {
    const entry = z.safeParse(oldEntry, value).data;
    return entry ? [{ ...entry, value }] : [];
  });
  local.add(
    entries.map(({ id, at, work, value }) => {
      return { v: FORMAT_VERSION, type, id, at, work: work ?? value };
    }),
  );
  if (await isSaved(local)) {
    // A tab of the old version may still be open, and have saved again.
    const { store, done } = old.transaction(table, "readwrite");
    for (const { id, value } of entries)
      if (isSameAnswer(await store.get(id), value)) await store.delete(id);
    await done;
  }
  old.close();
}

async function migrateKey(
  store: Store,
  storage: Storage | undefined,
  key: string,
  take: () => void,
): Promise<void> {
  if (!storage?.getItem(key)) return;
  take();
  if (await isSaved(store)) storage.removeItem(key);
}

export async function migrateSavedWork(local: Store, type: WorkType): Promise<void> {
  // Whatever could not be read stays where it is, for the next page to try.
  if (type !== "lab-model") return migrateDatabase(local, type).catch(() => undefined);
  const [storage, key] = [webStorage("localStorage"), "toolwright-lab-model"];
  await migrateKey(local, storage, key, () =>
    local.save({ type, id: MODEL_CHOICE, work: jsonAt(storage, key) }),
  );
}

/** Changes to a review or a working copy that had not reached the server. */
export async function migrateUnsent<Value>(
  store: Store,
  name: string,
  shape: z.ZodMiniType<Value>,
  change: (changes: Value) => void,
): Promise<void> {
  const [storage, key] = [webStorage("localStorage"), `toolwright-unsent/${name}`];
  const unsent = z.safeParse(z.object({ v: z.literal(1), value: shape }), jsonAt(storage, key));
  if (unsent.success) await migrateKey(store, storage, key, () => change(unsent.data.value));
}

/** A comment or a reply that was being typed in this tab. */
export function migrateUnposted(store: Store, id: string): Promise<void> {
  const storage = webStorage("sessionStorage");
  return migrateKey(store, storage, tabKey(id), () =>
    addUndated(store, [{ type: "unposted", id, text: storage?.getItem(tabKey(id)) ?? "" }]),
  );
}
