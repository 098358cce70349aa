import { keyOf, type StoredRecord } from "../progress/records";
import { call, isNotAdmitted, isTemporary } from "./call";
import { signedInTo } from "./members";
import { forgetRevision, refusedIn, unsentIn, withReceipts } from "./receipts";
import type { Session } from "./session";
import type { Store } from "./store";
import { exchange, type Connection } from "./sync";
import type { Tab } from "./tab";

const TYPING_DELAY_MS = 1500;
const MAX_RETRY_MS = 30_000;
const OVERDUE_MS = 10_000;

/** When to ask again for a grading. The last comes after the server's own second try. */
export const LOOK_AGAIN_SECONDS = [1, 3, 6, 12, 25, 50];

export type OutboxState = "saved" | "saving" | "waiting" | "signed-out" | "refused";

/** Gives a function that stops it. */
export function pollForGrading(look: () => unknown): () => void {
  const timers = LOOK_AGAIN_SECONDS.map((seconds) => setTimeout(look, seconds * 1000));
  return () => timers.forEach(clearTimeout);
}

/** What is being typed can wait a moment. An attempt is judged by when it arrives. */
const isUrgent = ({ type }: StoredRecord): boolean => !["draft", "dispute", "field"].includes(type);

/** Decides when one owner's unsent records go to the server, and knows how that went. */
export class Outbox {
  /** Why the last try failed. */
  failure: Error | undefined;
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopLooking: (() => void) | undefined;
  private sending: Promise<void> | undefined;
  private failures = 0;
  /** The server has taken the request, and is not answering. */
  private isOverdue = false;
  /** Nothing is called saved until this page has asked the server once. */
  private hasTried = false;

  constructor(private readonly connection: Connection) {
    const wake = (): unknown => (this.listeners.size > 0 || this.hasUnsent) && this.send();
    this.store.subscribe(() => this.notice());
    for (const event of ["online", "focus"]) addEventListener(event, wake);
    document.addEventListener("visibilitychange", wake);
    this.notice();
  }

  get store(): Store {
    return this.connection.store;
  }

  get state(): OutboxState {
    if (this.failure && isNotAdmitted(this.failure)) return "signed-out";
    if (this.hasUnsent) return this.failure || this.isOverdue ? "waiting" : "saving";
    if (refusedIn(this.store).length > 0) return "refused";
    return this.hasTried ? "saved" : "saving";
  }

  private get hasUnsent(): boolean {
    return unsentIn(this.store).length > 0;
  }

  /** Whoever shows its state also wants what other devices have done. */
  subscribe = (listener: () => void): (() => void) => {
    if (this.listeners.size === 0) void this.send();
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** For when the cause of a refusal may have passed. */
  async retryRefused(): Promise<void> {
    const receipts = refusedIn(this.store).flatMap(
      ({ record }) => this.store.get("receipt", keyOf(record)) ?? [],
    );
    await this.store.remove(receipts);
    await this.send();
  }

  /** The server's earlier version, if it has one, takes its place. */
  async discard(record: StoredRecord): Promise<void> {
    await this.store.remove(withReceipts(this.store, [record]));
    await this.sending;
    forgetRevision(this.store);
    await this.send();
  }

  /** Resolves when everything is sent, or the try has failed. */
  send(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sending ??= this.tryToSend().finally(() => {
      this.sending = undefined;
      this.notice();
    });
    return this.sending;
  }

  private async tryToSend(): Promise<void> {
    const watch = setTimeout(() => {
      this.isOverdue = true;
      this.notice();
    }, OVERDUE_MS);
    try {
      do {
        const { isGrading } = await exchange(this.connection);
        // The server's verdict may differ from the browser's, and it was not ready.
        if (isGrading) this.lookForGrading();
      } while (unsentIn(this.store).some(isUrgent));
      [this.failures, this.failure] = [0, undefined];
    } catch (error) {
      [this.failures, this.failure] = [this.failures + 1, error as Error];
    }
    clearTimeout(watch);
    [this.isOverdue, this.hasTried] = [false, true];
  }

  /** The server says only once that it is grading, so no later answer calls this off. */
  private lookForGrading(): void {
    this.stopLooking?.();
    this.stopLooking = pollForGrading(() => this.send());
  }

  private notice(): void {
    for (const listener of this.listeners) listener();
    const unsent = unsentIn(this.store);
    if (this.sending || unsent.length === 0) return;
    if (this.failure && isNotAdmitted(this.failure)) return;
    if (!this.failure && unsent.some(isUrgent)) return void this.send();
    this.timer ??= setTimeout(() => this.send(), this.delay());
  }

  private delay(): number {
    if (!this.failure) return TYPING_DELAY_MS;
    if (!isTemporary(this.failure)) return MAX_RETRY_MS;
    // Spread out, so that a whole room does not return at one instant.
    return Math.min(MAX_RETRY_MS, 1000 * 2 ** this.failures) * (0.5 + Math.random() / 2);
  }
}

const outboxes = new Map<Store, Outbox>();

export function outboxOf(tab: Tab, store: Store, classId: string | undefined): Outbox {
  const outbox = outboxes.get(store) ?? new Outbox({ tab, store, classId, call });
  outboxes.set(store, outbox);
  return outbox;
}

/** Work for one class goes on being sent while another is on the screen. */
export async function startOutboxes({ tab, browser }: Session): Promise<void> {
  for (const { owner, classId } of signedInTo(browser))
    outboxOf(tab, await tab.storeOf(owner), classId);
}
