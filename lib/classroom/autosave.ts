import type * as z from "zod/mini";
import type { CallError } from "./call";
import { forgetUnsent, keepUnsent, unsentValue } from "./unsent";

const PAUSE_MS = 1200;
const RETRY_MS = 8000;

export type Saving<Value> = { value: Value; isSaved: boolean; problem?: string };

/** One value that saves itself to the server, and waits in the browser until it has. */
export class Autosave<Value> {
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSending = false;
  private current: Saving<Value> | undefined;

  constructor(
    private readonly name: string,
    private readonly shape: z.ZodMiniType<Value>,
    readonly fromServer: Saving<Value>,
    private readonly send: (value: Value) => Promise<unknown>,
  ) {}

  snapshot = (): Saving<Value> => {
    if (this.current) return this.current;
    const unsent = unsentValue(this.name, this.shape);
    return (this.current =
      unsent === undefined ? this.fromServer : { value: unsent, isSaved: false });
  };

  subscribe = (listener: () => void): (() => void) => {
    const warn = (event: Event): unknown => this.snapshot().problem && event.preventDefault();
    this.listeners.add(listener);
    addEventListener("beforeunload", warn);
    this.saveAfter(0);
    return () => {
      this.listeners.delete(listener);
      removeEventListener("beforeunload", warn);
    };
  };

  change = (changes: Partial<Value>): void => {
    const value = { ...this.snapshot().value, ...changes };
    keepUnsent(this.name, value);
    this.show({ ...this.snapshot(), value, isSaved: false });
    this.saveAfter(PAUSE_MS);
  };

  /** The server has this value, by this way or another. */
  settle = (value: Value): void => {
    if (value !== this.snapshot().value) return;
    forgetUnsent(this.name);
    this.show({ value, isSaved: true });
  };

  private show(saving: Saving<Value>): void {
    this.current = saving;
    for (const listener of this.listeners) listener();
  }

  private saveAfter(delay: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.save();
    }, delay);
  }

  private async save(): Promise<void> {
    const { value, isSaved } = this.snapshot();
    if (isSaved || this.isSending) return;
    this.isSending = true;
    try {
      await this.send(value);
      this.settle(value);
      this.saveAfter(PAUSE_MS);
    } catch (error) {
      const { message, status } = error as CallError;
      if (!this.snapshot().isSaved) this.show({ ...this.snapshot(), problem: message });
      if (status === 0 || status === 429 || status >= 500) this.saveAfter(RETRY_MS);
    }
    this.isSending = false;
  }
}
