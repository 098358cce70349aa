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

type Sent = { since: number; records: StoredRecord[]; authors: string[] };

export type Send = (input: Sent) => Promise<Synced>;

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

/**
 * Leaves a shared computer with nothing but what exists nowhere else. A receipt says only that the
 * server once had a record, so this must follow `sendAll` at once.
 */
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

/** Files what a wrong match to the roster brought here under those who wrote it. */
function handBack(store: ProgressStore, classmates: string[]): void {
  for (const owner of classmates) {
    const theirs = store.all().filter(({ by }) => by === owner);
    const feedback = store
      .list("feedback")
      .filter(({ attempt }) => store.get("attempt", attempt)?.by === owner);
    const receipts = theirs.flatMap((record) => store.get("receipt", keyOf(record)) ?? []);
    addRecords(store.of(owner), theirs);
    store.remove([...theirs, ...feedback, ...receipts]);
  }
}

export type Exchanged = Pick<Synced, "isGrading"> & {
  /** A draft was set aside for another device's. */
  hasClashed: boolean;
};

/** Sends one batch of what is unsent, and takes in what has changed on the server. */
export async function exchange(store: ProgressStore, send: Send): Promise<Exchanged> {
  const offered = nextBatch(store);
  const since = store.get("receipt", CURSOR)?.of ?? 0;
  const authors = [...new Set(store.all().flatMap(({ by }) => by ?? []))];
  const synced = await send({ since, records: offered, authors });
  const { refusals, records, revision, classmates, isGrading } = synced;
  if (synced.startsOver) store.remove(store.list("receipt"));
  handBack(store, classmates);
  const batch = offered.filter(({ by = "" }) => !classmates.includes(by));
  const setAsideBefore = store.list("set-aside").length;
  takeIn(store, batch, records);
  const brought = records.filter(({ type }) => type === "set-aside").length;
  const receipts = batch.flatMap((record) => {
    // What came in may have replaced a record that was sent, and has its own receipt.
    const wasReplaced = (store.get("receipt", keyOf(record))?.of ?? 0) > record.at;
    return wasReplaced ? [] : [receiptFor(record, refusals[offered.indexOf(record)])];
  });
  store.save(...receipts, { type: "receipt", id: CURSOR, of: revision });
  return { isGrading, hasClashed: store.list("set-aside").length > setAsideBefore + brought };
}

/** Asks the server even when nothing is unsent. Once it resolves, every receipt is true of the server now. */
export async function sendAll(store: ProgressStore, send: Send): Promise<void> {
  do await exchange(store, send);
  while (unsentIn(store).length > 0);
}
