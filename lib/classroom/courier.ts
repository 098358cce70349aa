import { currentMember, progress, type Member } from "../progress/browser";
import type { ProgressStore } from "../progress/store";
import { call, isNotAdmitted } from "./call";
import { exchange, refusedIn, unsentIn } from "./outbox";

const DRAFT_DELAY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
const OVERDUE_MS = 10_000;

/** When to ask again for a grading. The last comes after the server's own second try. */
export const LOOK_AGAIN_SECONDS = [1, 3, 6, 12, 25, 50];

export type Delivery = "saved" | "saving" | "waiting" | "signed-out" | "refused";

/** Decides when the outbox is sent, and knows how that went. */
export class Courier {
  /** Another device had a different draft, and one of the two was set aside. */
  hasClashed = false;
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private looks: ReturnType<typeof setTimeout>[] = [];
  private trip: Promise<void> | undefined;
  private failures = 0;
  /** The server has taken the request, and is not answering. */
  private isOverdue = false;
  private isSignedOut = false;
  /** Nothing is called saved until the server has answered this page once. */
  private hasHeard = false;

  constructor(
    private readonly store: ProgressStore,
    private readonly member: Member,
  ) {
    store.subscribe(() => this.notice());
    for (const event of ["online", "focus"]) addEventListener(event, () => this.deliver());
    document.addEventListener("visibilitychange", () => this.deliver());
    void this.deliver();
  }

  get delivery(): Delivery {
    if (this.isSignedOut) return "signed-out";
    if (unsentIn(this.store).length > 0)
      return this.failures > 0 || this.isOverdue ? "waiting" : "saving";
    if (refusedIn(this.store).length > 0) return "refused";
    return this.hasHeard || this.failures > 0 ? "saved" : "saving";
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves when everything is sent, or the try has failed. */
  deliver(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.trip ??= this.travel().finally(() => {
      this.trip = undefined;
      this.notice();
    });
    return this.trip;
  }

  private async travel(): Promise<void> {
    const { classId, owner } = this.member;
    const watch = setTimeout(() => {
      this.isOverdue = true;
      this.notice();
    }, OVERDUE_MS);
    try {
      do {
        const { hasClashed, isGrading } = await exchange(this.store, (input) =>
          call("sync", { classId, owner, ...input }),
        );
        this.hasClashed ||= hasClashed;
        if (isGrading) this.lookAgain();
      } while (this.hasUrgentWork());
      [this.failures, this.isSignedOut, this.hasHeard] = [0, false, true];
    } catch (error) {
      this.failures += 1;
      this.isSignedOut = isNotAdmitted(error);
    }
    clearTimeout(watch);
    this.isOverdue = false;
  }

  /** The server's verdict may differ from the browser's, and it was not ready. */
  private lookAgain(): void {
    this.looks.forEach(clearTimeout);
    this.looks = LOOK_AGAIN_SECONDS.map((seconds) =>
      setTimeout(() => this.deliver(), seconds * 1000),
    );
  }

  /** What is being typed can wait a moment. An attempt is judged by when it arrives. */
  private hasUrgentWork(): boolean {
    return unsentIn(this.store).some(({ type }) => type !== "draft" && type !== "dispute");
  }

  private notice(): void {
    for (const listener of this.listeners) listener();
    if (this.trip || this.isSignedOut || unsentIn(this.store).length === 0) return;
    if (this.failures === 0 && this.hasUrgentWork()) clearTimeout(this.timer);
    else if (this.timer) return;
    this.timer = setTimeout(() => this.deliver(), this.delay());
  }

  private delay(): number {
    if (this.failures === 0) return this.hasUrgentWork() ? 0 : DRAFT_DELAY_MS;
    // Spread out, so that a whole room does not return at one instant.
    return Math.min(LONGEST_RETRY_MS, 1000 * 2 ** this.failures) * (0.5 + Math.random() / 2);
  }
}

let running: Courier | undefined;

export function courier(): Courier | undefined {
  const member = currentMember();
  return member && (running ??= new Courier(progress(), member));
}
