/** A record is unsent until it has a receipt, so nothing is lost if the page closes at any moment. */
import {
  isShared,
  MOST_RECORDS_AT_ONCE,
  type NewRecord,
  type RecordOf,
  type StoredRecord,
} from "../progress/records";
import type { ProgressStore } from "../progress/store";
import { addRecords } from "../progress/transfer";
import type { Synced } from "../server/work/sync";

/** Under the 1 MB that proxies allow by default, even at three bytes a character. */
const MOST_CHARACTERS = 300_000;

/** The id of the receipt that holds the server's revision. */
const CURSOR = "revision";

export type Send = (input: { since: number; records: StoredRecord[] }) => Promise<Synced>;

const keyOf = ({ type, id }: StoredRecord): string => `${type}/${id}`;

function receiptOf(store: ProgressStore, record: StoredRecord): RecordOf<"receipt"> | undefined {
  const receipt = store.get("receipt", keyOf(record));
  return receipt?.of === record.at ? receipt : undefined;
}

const receiptFor = (record: StoredRecord, refusal?: string | null): NewRecord => ({
  type: "receipt",
  id: keyOf(record),
  of: record.at,
  refusal: refusal ?? undefined,
});

export function unsentIn(store: ProgressStore): StoredRecord[] {
  return store.all().filter((record) => isShared(record) && !receiptOf(store, record));
}

export function refusedIn(store: ProgressStore): { record: StoredRecord; refusal: string }[] {
  return store.all().flatMap((record) => {
    const refusal = receiptOf(store, record)?.refusal;
    return refusal ? [{ record, refusal }] : [];
  });
}

export function onlyHereIn(store: ProgressStore): StoredRecord[] {
  return [...unsentIn(store), ...refusedIn(store).map(({ record }) => record)];
}

/** Leaves a shared computer with nothing but what exists nowhere else. */
export function forgetSent(store: ProgressStore): void {
  const kept = new Set(onlyHereIn(store));
  store.remove(store.all().filter((record) => !kept.has(record)));
}

function nextBatch(store: ProgressStore): StoredRecord[] {
  const batch: StoredRecord[] = [];
  let room = MOST_CHARACTERS;
  for (const record of unsentIn(store).slice(0, MOST_RECORDS_AT_ONCE)) {
    const { length } = JSON.stringify(record);
    if (length > MOST_CHARACTERS) store.save(receiptFor(record, "It is too large."));
    else if ((room -= length) >= 0) batch.push(record);
  }
  return batch;
}

function takeIn(store: ProgressStore, sent: StoredRecord[], incoming: StoredRecord[]): void {
  // The server's grading replaces the browser's, whose time it shares.
  const isGrading = (record: StoredRecord): boolean =>
    record.type === "attempt" ||
    (record.type === "feedback" && store.get("feedback", record.id)?.attempt === record.attempt);
  const isEcho = (record: StoredRecord): boolean =>
    receiptOf(store, record) !== undefined ||
    sent.some((each) => keyOf(each) === keyOf(record) && each.at === record.at);
  const gradings = incoming.filter(isGrading);
  const added = addRecords(
    store,
    incoming.filter((record) => !isGrading(record) && !isEcho(record)),
  );
  store.put(gradings);
  const receipts = [...gradings, ...added].filter(isShared).map((record) => receiptFor(record));
  store.save(...receipts);
}

/** Sends one batch of what is unsent, and takes in what has changed on the server. Says whether a draft was set aside for another device's. */
export async function exchange(store: ProgressStore, send: Send): Promise<boolean> {
  const batch = nextBatch(store);
  const since = store.get("receipt", CURSOR)?.of ?? 0;
  const { refusals, records, revision, startsOver } = await send({ since, records: batch });
  if (startsOver) store.remove(store.list("receipt"));
  const setAsideBefore = store.list("set-aside").length;
  takeIn(store, batch, records);
  const brought = records.filter(({ type }) => type === "set-aside").length;
  const receipts = batch.flatMap((record, index) => {
    // What came in may have replaced a record that was sent, and has its own receipt.
    const wasReplaced = (store.get("receipt", keyOf(record))?.of ?? 0) > record.at;
    return wasReplaced ? [] : [receiptFor(record, refusals[index])];
  });
  store.save(...receipts, { type: "receipt", id: CURSOR, of: revision });
  return store.list("set-aside").length > setAsideBefore + brought;
}
