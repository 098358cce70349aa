import type { Database, Key } from "./database";
import { Store, type Host } from "./store";

/** The owner of work that is done outside any class. */
export const NO_CLASS = "local";

/** The owner of the records that say who else has work here. */
export const BROWSER = "browser";

/** A setting of the browser's that gets a new value at each signing out, for other tabs to notice. */
export const SIGN_OUT = "sign-out";

/** The stores that one tab has opened. Each owner has only one, so a tab never clashes with itself. */
export class Tab implements Host {
  private readonly stores = new Map<string, { store: Store; loading: Promise<void> }>();
  private readonly loaded = new Map<string, Store>();
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly database: Database,
    readonly announce: Host["announce"] = () => undefined,
  ) {}

  get openStores(): Store[] {
    return [...this.stores.values()].map(({ store }) => store);
  }

  /** Hears of a change to any of its stores. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  async storeOf(owner: string): Promise<Store> {
    const { store, loading } = this.stores.get(owner) ?? this.open(owner);
    await loading;
    return store;
  }

  /** Nothing, until it has been read. */
  loadedStoreOf(owner: string): Store | undefined {
    return this.loaded.get(owner);
  }

  async hear(owner: string, keys: Key[]): Promise<void> {
    await this.stores.get(owner)?.store.reload(keys);
  }

  /** For a tab that may have missed what others announced. */
  async catchUp(): Promise<void> {
    await Promise.all(this.openStores.map((store) => store.load()));
  }

  private open(owner: string): { store: Store; loading: Promise<void> } {
    const store = new Store(this, owner);
    const notify = (): void => this.listeners.forEach((listener) => listener());
    store.subscribe(notify);
    const loading = store.load().then(() => {
      this.loaded.set(owner, store);
      notify();
    });
    this.stores.set(owner, { store, loading });
    return { store, loading };
  }
}
