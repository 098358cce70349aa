/** What a store and the server say to each other. */
import { isShared, keyOf, MAX_RECORDS_PER_SYNC, type StoredRecord } from "../progress/records";
import { grewFrom, isSameVersion } from "../progress/versions";
import type { OutputOf } from "../server/api/operations";
import { isNotAdmitted, isTemporary, type call, type CallError } from "./call";
import {
  beginEpoch,
  epochOf,
  forgetRevision,
  receiptFor,
  receiptOf,
  revisionOf,
  revisionReceipt,
  SYNC_STATE,
  unsentIn,
  withReceipts,
} from "./receipts";
import { moveRecords, type Store } from "./store";
import type { Tab } from "./tab";

/** Under the 1 MB that proxies allow by default, even at three bytes a character. */
const MAX_CHARACTERS = 300_000;

/** An owner's way to the server. An instructor has no `classId`, and sends only requests. */
export type Connection = { tab: Tab; store: Store; classId: string | undefined; call: typeof call };

type Exchanged = Pick<OutputOf<"sync">, "isGrading" | "records">;

function nextBatch(store: Store): StoredRecord[] {
  const batch: StoredRecord[] = [];
  let room = MAX_CHARACTERS;
  for (const record of unsentIn(store).filter(isShared).slice(0, MAX_RECORDS_PER_SYNC)) {
    const { length } = JSON.stringify(record);
    if (length > MAX_CHARACTERS) store.save(receiptFor(record, epochOf(store), "It is too large."));
    else if ((room -= length) >= 0) batch.push(record);
  }
  return batch;
}

/** The server's grading replaces the browser's, and leaves its version as it is. */
function takeIn(store: Store, incoming: StoredRecord[]): void {
  const gradings = incoming.flatMap((record): StoredRecord[] => {
    if (record.type !== "feedback") return record.type === "attempt" ? [record] : [];
    const shown = store.get("feedback", record.id);
    return shown?.attempt === record.attempt ? [{ ...shown, result: record.result }] : [];
  });
  store.add(incoming);
  store.replace(gradings);
}

/** Files what a wrong match to the roster brought here under those who wrote it. */
async function handBack({ tab, store }: Connection, classmates: string[]): Promise<void> {
  for (const owner of classmates) {
    const theirs = store.all().filter(({ by }) => by === owner);
    const feedback = store
      .list("feedback")
      .filter(({ attempt }) => store.get("attempt", attempt)?.by === owner);
    const removed = [...withReceipts(store, theirs), ...feedback];
    await moveRecords(store, await tab.storeOf(owner), removed, theirs);
  }
}

/** Sends one batch of records, and takes in what has changed on the server. */
async function syncRecords(connection: Connection): Promise<Exchanged> {
  const { store, classId, call } = connection;
  if (!classId) return { isGrading: false, records: [] };
  // An older revision than another tab's could hide from the server that it has been restored.
  await store.reload(SYNC_STATE);
  const [sent, epochBefore] = [nextBatch(store), epochOf(store)];
  const synced = await call("sync", {
    classId,
    owner: store.owner,
    since: revisionOf(store),
    records: sent,
    authors: [...new Set(store.all().flatMap(({ by }) => by ?? []))],
  });

  // All of this is written in one transaction, so the revision is never stored without its records.
  if (synced.startsOver) beginEpoch(store);
  const epoch = synced.startsOver ? epochOf(store) : epochBefore;
  takeIn(store, synced.records);
  const answered = [
    ...sent.map((record, index) => ({ record, refusal: synced.refusals[index] ?? undefined })),
    ...synced.records.filter(isShared).map((record) => ({ record, refusal: undefined })),
  ];
  const receipts = answered.flatMap(({ record, refusal }) => {
    const present = store.get(record.type, record.id);
    return present && isSameVersion(present, record) ? [receiptFor(record, epoch, refusal)] : [];
  });
  store.save(...receipts, revisionReceipt(synced.revision, epoch));

  await handBack(connection, synced.classmates);
  return synced;
}

/** The server does each only once, so one whose answer was lost can be sent again. */
async function sendRequests({ store, call }: Connection): Promise<void> {
  for (const request of unsentIn(store).filter((record) => record.type === "request")) {
    try {
      await call(request.operation, { ...request.input, owner: store.owner } as never);
      await store.remove(withReceipts(store, [request]));
    } catch (error) {
      const { status, message } = error as CallError;
      // What it was about may be gone, which also gives 404 and must not hold up the rest.
      if (isTemporary(error) || (isNotAdmitted(error) && status !== 404)) throw error;
      store.save(receiptFor(request, epochOf(store), message));
    }
  }
}

export async function exchange(connection: Connection): Promise<Exchanged> {
  const synced = await syncRecords(connection);
  await sendRequests(connection);
  return synced;
}

/** Asks the server even when nothing is unsent. */
export async function sendAll(connection: Connection): Promise<void> {
  await connection.store.load();
  do await exchange(connection);
  while (unsentIn(connection.store).length > 0);
  await connection.store.flush();
}

/**
 * A receipt says only that the server once had a record. This fetches what it has now and sends
 * whatever is missing, after which every receipt is true.
 */
export async function confirmAll(connection: Connection): Promise<void> {
  const { store } = connection;
  await sendAll(connection);
  forgetRevision(store);
  const { records } = await syncRecords(connection);
  const held = new Map(records.map((record) => [keyOf(record), record]));
  const untrue = store.all().flatMap((record) => {
    const copy = held.get(keyOf(record));
    return copy && grewFrom(copy, record) ? [] : (receiptOf(store, record) ?? []);
  });
  await store.remove(untrue);
  if (unsentIn(store).length > 0) await sendAll(connection);
}
