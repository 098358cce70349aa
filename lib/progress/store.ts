import * as z from "zod/mini";
import { namedDisputes } from "./disputes";
import {
  FORMAT_VERSION,
  storedRecord,
  type NewRecord,
  type RecordOf,
  type RecordType,
  type StoredRecord,
} from "./records";

export type StorageState = "saved" | "full" | "blocked";

/** The owner of work that is done outside any class. */
export const NO_CLASS = "local";

function parsed(text: string | null): StoredRecord | undefined {
  try {
    return z.safeParse(storedRecord, JSON.parse(text ?? "null")).data;
  } catch {
    return undefined;
  }
}

/**
 * One owner's records. Each has a storage key of its own, so that two tabs never overwrite each
 * other's work and a damaged record costs only itself. What storage refuses is kept in memory.
 */
export class ProgressStore {
  private readonly records = new Map<string, StoredRecord>();
  private readonly unsaved = new Set<string>();
  private readonly lists = new Map<RecordType, StoredRecord[]>();
  private readonly listeners = new Set<() => void>();
  private readonly prefix: string;

  constructor(
    private readonly storage: Storage | undefined,
    readonly owner = NO_CLASS,
  ) {
    this.prefix = `toolwright/${owner}/`;
    this.reload(null);
    this.put(namedDisputes(this.all(), owner !== NO_CLASS));
  }

  get state(): StorageState {
    if (!this.storage) return "blocked";
    return this.unsaved.size > 0 ? "full" : "saved";
  }

  get hasUnsavedWork(): boolean {
    return [...this.unsaved].some((key) => !/\/(?:place|setting|receipt)\//.test(key));
  }

  /** Another owner's records in the same browser. */
  of(owner: string): ProgressStore {
    return owner === this.owner ? this : new ProgressStore(this.storage, owner);
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get<Type extends RecordType>(type: Type, id: string): RecordOf<Type> | undefined {
    return this.records.get(this.keyOf({ type, id })) as RecordOf<Type> | undefined;
  }

  /** Oldest first. The same array until a record of that type changes, as React needs. */
  list<Type extends RecordType>(type: Type): RecordOf<Type>[] {
    const list = this.lists.get(type) ?? this.all().filter((record) => record.type === type);
    this.lists.set(type, list);
    return list as RecordOf<Type>[];
  }

  all(): StoredRecord[] {
    return [...this.records.values()].sort((a, b) => a.at - b.at);
  }

  save(...records: NewRecord[]): void {
    // An edit must count as newer than what it replaces, which may come from a faster clock.
    const timeOf = ({ type, id }: NewRecord): number =>
      Math.max(Date.now(), (this.get(type, id)?.at ?? 0) + 1);
    this.put(records.map((record) => ({ ...record, v: FORMAT_VERSION, at: timeOf(record) })));
  }

  put(records: StoredRecord[]): void {
    for (const record of records) {
      const key = this.keyOf(record);
      this.records.set(key, record);
      this.unsaved.add(key);
      this.lists.delete(record.type);
    }
    // Earlier failures are tried again, since room may have been made.
    for (const key of this.unsaved) if (this.write(key)) this.unsaved.delete(key);
    this.notify();
  }

  /** Takes in another tab's change to one key, or to any when it is null. */
  reload(changedKey: string | null): void {
    const keys =
      changedKey === null ? [...this.records.keys(), ...this.storedKeys()] : [changedKey];
    for (const key of keys.filter(
      (each) => each.startsWith(this.prefix) && !this.unsaved.has(each),
    )) {
      const record = parsed(this.storage?.getItem(key) ?? null);
      if (record) this.records.set(key, record);
      else this.records.delete(key);
    }
    this.lists.clear();
    this.notify();
  }

  remove(records: StoredRecord[]): void {
    for (const key of records.map((record) => this.keyOf(record))) {
      this.storage?.removeItem(key);
      this.unsaved.delete(key);
    }
    this.reload(null);
  }

  clear(): void {
    for (const key of this.storedKeys()) this.storage?.removeItem(key);
    this.unsaved.clear();
    this.reload(null);
  }

  private keyOf({ type, id }: { type: RecordType; id: string }): string {
    return `${this.prefix}${type}/${id}`;
  }

  private storedKeys(): string[] {
    const keys = Array.from(
      { length: this.storage?.length ?? 0 },
      (_, index) => this.storage?.key(index) ?? "",
    );
    return keys.filter((key) => key.startsWith(this.prefix));
  }

  private write(key: string): boolean {
    try {
      this.storage?.setItem(key, JSON.stringify(this.records.get(key)));
      return this.storage !== undefined;
    } catch {
      return false;
    }
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
