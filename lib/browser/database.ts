/** Every owner's records, in IndexedDB. Each change is one transaction. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import * as z from "zod/mini";
import { merge } from "../progress/merge";
import { storedRecord, type RecordType, type StoredRecord } from "../progress/records";
import { grewFrom, hasHistory } from "../progress/versions";

export type Key = Pick<StoredRecord, "type" | "id">;

interface Schema extends DBSchema {
  records: { key: [owner: string, type: string, id: string]; value: unknown };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ["records"], Mode>;
type Abortable = Pick<IDBTransaction, "abort">;

/** A record that is damaged or of a later format is skipped, and left in place. */
export const parseRecord = (value: unknown): StoredRecord | undefined =>
  z.safeParse(storedRecord, value).data;

/** Any array sorts after any string. */
const rangeOf = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

const isKnownTo = (record: StoredRecord, stored: StoredRecord): boolean =>
  hasHistory(record.type) ? grewFrom(record, stored) : record.at >= stored.at;

function abort(transaction: Abortable): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed and needs nothing more of the page.
  }
}

export class Database {
  private readonly running = new Set<Abortable>();
  private paused: Promise<void> | undefined;
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name = "toolwright") {}

  async list(owner: string, types: RecordType[]): Promise<StoredRecord[]> {
    const lists = await this.transact("readonly", ({ store }) =>
      Promise.all(types.map((type) => store.getAll(rangeOf(owner, type)))),
    );
    return lists.flat().flatMap((value) => parseRecord(value) ?? []);
  }

  async get(owner: string, keys: Key[]): Promise<StoredRecord[]> {
    const values = await this.transact("readonly", ({ store }) =>
      Promise.all(keys.map(({ type, id }) => store.get([owner, type, id]))),
    );
    return values.flatMap((value) => parseRecord(value) ?? []);
  }

  /** Merges each record with what another tab may have stored, and gives what is now there. */
  write(owner: string, records: StoredRecord[]): Promise<StoredRecord[]> {
    return this.transact("readwrite", async ({ store }) => {
      const written = records.map(async (record) => {
        const merged = merge(parseRecord(await store.get([owner, record.type, record.id])), record);
        await Promise.all(merged.map((each) => store.put(each, [owner, each.type, each.id])));
        return merged;
      });
      return (await Promise.all(written)).flat();
    });
  }

  /** A record that another tab has changed meanwhile stays. */
  remove(owner: string, records: StoredRecord[]): Promise<unknown> {
    return this.transact("readwrite", ({ store }) => {
      const removals = records.map(async (record) => {
        const stored = parseRecord(await store.get([owner, record.type, record.id]));
        if (stored && isKnownTo(record, stored))
          await store.delete([owner, record.type, record.id]);
      });
      return Promise.all(removals);
    });
  }

  /**
   * For a page that is kept, frozen, for the Back button. In WebKit and Firefox a transaction that
   * freezes with it holds up those of every later page, which then stores nothing. So all work waits,
   * and what was under way begins again, once the function that this gives is called.
   */
  pause(): () => void {
    let resume = (): void => undefined;
    this.paused = new Promise((resolve) => (resume = resolve));
    this.running.forEach(abort);
    this.running.clear();
    return () => {
      this.paused = undefined;
      resume();
    };
  }

  private async transact<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Value>,
  ): Promise<Value> {
    const connection = await this.open();
    if (this.paused) return this.paused.then(() => this.transact(mode, work));
    const transaction = connection.transaction("records", mode);
    this.running.add(transaction);
    try {
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return value;
    } catch (error) {
      const wasPaused = !this.running.has(transaction);
      if (wasPaused) return this.transact(mode, work);
      // A request that throws, unlike one that fails, would let the ones before it be committed.
      abort(transaction);
      throw error;
    } finally {
      this.running.delete(transaction);
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= this.connect().catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    });
    return this.connection;
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => void (this.connection = undefined);
    const connection = await openDB<Schema>(this.name, 1, {
      upgrade: (created) => created.createObjectStore("records"),
      terminated: forget,
      // A later version of the app, in another tab, waits for this one to let go.
      blocking() {
        connection.close();
        forget();
      },
    });
    return connection;
  }
}
