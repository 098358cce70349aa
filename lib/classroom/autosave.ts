import type * as z from "zod/mini";
import type { CallError } from "./call";
import { forgetUnsent, keepUnsent, unsentValue } from "./unsent";

const PAUSE_MS = 1200;
const RETRY_MS = 8000;
const COPY_IT = "Copy what you need before you leave this page.";

export type Saving<Value> = { value: Value; isSaved: boolean; problem?: string };

/** Stores the fields that it is given, and answers with the whole. */
export type SendChanges<Value> = (changes: Partial<Value>) => Promise<Value>;

/**
 * A form that saves itself to the server, and waits in the browser until it has. Only changed
 * fields are sent, so that a stale tab cannot undo what another has saved.
 */
export class Autosave<Value extends object> {
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSending = false;
  private stored: Value;
  private unsent: Partial<Value> | undefined;
  private current: Saving<Value> | undefined;

  constructor(
    private readonly name: string,
    private readonly shape: z.ZodMiniType<Partial<Value>>,
    readonly fromServer: Saving<Value>,
    private readonly send: SendChanges<Value>,
  ) {
    this.stored = fromServer.value;
  }

  snapshot = (): Saving<Value> => {
    if (this.current) return this.current;
    this.unsent = unsentValue(this.name, this.shape);
    return (this.current = this.present());
  };

  subscribe = (listener: () => void): (() => void) => {
    const warn = (event: Event): unknown => this.snapshot().problem && event.preventDefault();
    // The Back button brings a page as it was first drawn, and another tab may have been at work.
    const catchUp = (): void => this.saveAfter(0);
    this.listeners.add(listener);
    addEventListener("beforeunload", warn);
    addEventListener("focus", catchUp);
    catchUp();
    return () => {
      this.listeners.delete(listener);
      removeEventListener("beforeunload", warn);
      removeEventListener("focus", catchUp);
    };
  };

  change = (changes: Partial<Value>): void => {
    this.unsent = { ...this.unsent, ...changes };
    keepUnsent(this.name, this.unsent);
    this.show(this.current?.problem);
    this.saveAfter(PAUSE_MS);
  };

  /** The server has been given this value in another way. */
  settle = (value: Value): void => {
    [this.stored, this.unsent] = [value, undefined];
    forgetUnsent(this.name);
    this.show();
  };

  private present(problem?: string): Saving<Value> {
    const isSaved = this.unsent === undefined;
    return {
      value: { ...this.stored, ...this.unsent },
      isSaved,
      problem: isSaved ? undefined : problem,
    };
  }

  private show(problem?: string): void {
    this.current = this.present(problem);
    for (const listener of this.listeners) listener();
  }

  private saveAfter(delay: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.save();
    }, delay);
  }

  private async save(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    const sent = this.unsent;
    try {
      this.stored = await this.send(sent ?? {});
      if (sent && this.unsent === sent) this.settle(this.stored);
      else this.show();
      if (this.unsent) this.saveAfter(PAUSE_MS);
    } catch (error) {
      const { message, status } = error as CallError;
      // The page of something that is gone cannot be opened again to show what this browser kept.
      this.show(status === 404 ? `${message} ${COPY_IT}` : message);
      if (this.unsent && (status === 0 || status === 429 || status >= 500))
        this.saveAfter(RETRY_MS);
    }
    this.isSending = false;
  }
}
