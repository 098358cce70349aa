/** A record is unsent until it has a receipt, so nothing is lost if the page closes at any moment. */
import {
  isShared,
  keyOf,
  type NewRecord,
  type RecordOf,
  type StoredRecord,
} from "../progress/records";
import type { Store } from "./store";

export type Refused = { record: StoredRecord; refusal: string };

/** The ids of two receipts that are about no record. */
const REVISION = "revision";
const EPOCH = "epoch";

export const SYNC_STATE = [REVISION, EPOCH].map((id) => ({ type: "receipt", id }) as const);

export const epochOf = (store: Store): number => store.get("receipt", EPOCH)?.at ?? 0;

/** Voids every receipt, also those that another tab is about to write. */
export const beginEpoch = (store: Store): void => store.save({ type: "receipt", id: EPOCH, of: 0 });

function validReceipt(store: Store, id: string): RecordOf<"receipt"> | undefined {
  const receipt = store.get("receipt", id);
  return (receipt?.epoch ?? 0) === epochOf(store) ? receipt : undefined;
}

/** The server's count of changes, as far as this store has them. */
export const revisionOf = (store: Store): number => validReceipt(store, REVISION)?.of ?? 0;

export const revisionReceipt = (revision: number, epoch: number): NewRecord => ({
  type: "receipt",
  id: REVISION,
  of: revision,
  epoch,
});

/** Makes the next exchange fetch all that the server has. */
export const forgetRevision = (store: Store): void =>
  store.save(revisionReceipt(0, epochOf(store)));

export function receiptOf(store: Store, record: StoredRecord): RecordOf<"receipt"> | undefined {
  const receipt = validReceipt(store, keyOf(record));
  return receipt?.of === record.at && receipt.ofWriter === record.writer ? receipt : undefined;
}

export const receiptFor = (record: StoredRecord, epoch: number, refusal?: string): NewRecord => ({
  type: "receipt",
  id: keyOf(record),
  of: record.at,
  ofWriter: record.writer,
  epoch,
  refusal,
});

const isForServer = (record: StoredRecord): boolean =>
  isShared(record) || record.type === "request";

type Backlog = { unsent: StoredRecord[]; refused: Refused[] };

/** A page asks many times for each keystroke, so it is worked out once for each state of a store. */
const backlogs = new WeakMap<StoredRecord[], Backlog>();

function backlogOf(store: Store): Backlog {
  const known = backlogs.get(store.all());
  if (known) return known;
  const backlog: Backlog = { unsent: [], refused: [] };
  for (const record of store.all().filter(isForServer)) {
    const receipt = receiptOf(store, record);
    if (!receipt) backlog.unsent.push(record);
    else if (receipt.refusal) backlog.refused.push({ record, refusal: receipt.refusal });
  }
  backlogs.set(store.all(), backlog);
  return backlog;
}

export const unsentIn = (store: Store): StoredRecord[] => backlogOf(store).unsent;

export const refusedIn = (store: Store): Refused[] => backlogOf(store).refused;

export function onlyHereIn(store: Store): StoredRecord[] {
  return [...unsentIn(store), ...refusedIn(store).map(({ record }) => record)];
}

/** The records with their receipts, for removing them. */
export const withReceipts = (store: Store, records: StoredRecord[]): StoredRecord[] => [
  ...records,
  ...records.flatMap((record) => store.get("receipt", keyOf(record)) ?? []),
];
