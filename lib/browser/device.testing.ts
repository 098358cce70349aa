import "fake-indexeddb/auto";
import { openDB } from "idb";
import { newId } from "../progress/records";
import { Database } from "./database";
import { NO_CLASS, Tab } from "./tab";

export function fakeStorage(first = {}) {
  const items = new Map(Object.entries(first));
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** One browser's storage, with tabs that hear of each other only when a test says so. */
export class Device {
  name = newId();
  isFull = false;
  database = new Database(this.name);

  constructor() {
    const write = this.database.write.bind(this.database);
    this.database.write = (owner, records) =>
      this.isFull
        ? Promise.reject(new DOMException("No room", "QuotaExceededError"))
        : write(owner, records);
  }

  newTab() {
    return new Tab(this.database);
  }

  /** As a page that has just loaded sees it. */
  open(owner = NO_CLASS) {
    return this.newTab().storeOf(owner);
  }

  /** Past the product's own code. */
  async raw() {
    await this.open();
    return openDB(this.name);
  }

  /** Every stored record, with its owner. */
  async contents() {
    const database = await this.raw();
    const [keys, records] = [
      await database.getAllKeys("records"),
      await database.getAll("records"),
    ];
    database.close();
    return records.map((record, index) => ({ owner: keys[index][0], ...record }));
  }
}

export const newStore = (owner) => new Device().open(owner);
