/** A review or a working copy between a keystroke and the server's answer. It is removed once saved. */
import * as z from "zod/mini";
import { browserStorage } from "../progress/browser";
import { FORMAT_VERSION } from "../progress/records";

const PREFIX = "toolwright-unsent/";

const stored = z.object({ v: z.literal(FORMAT_VERSION), value: z.unknown() });

export function unsentValue<Value>(name: string, shape: z.ZodMiniType<Value>): Value | undefined {
  try {
    return z.parse(
      shape,
      z.parse(stored, JSON.parse(browserStorage()?.getItem(PREFIX + name) ?? "")).value,
    );
  } catch {
    return undefined;
  }
}

export function keepUnsent(name: string, value: unknown): void {
  try {
    browserStorage()?.setItem(PREFIX + name, JSON.stringify({ v: FORMAT_VERSION, value }));
  } catch {
    // The page still holds it, and warns before it closes.
  }
}

export function forgetUnsent(name: string): void {
  browserStorage()?.removeItem(PREFIX + name);
}

export function countUnsent(): number {
  return Object.keys(browserStorage() ?? {}).filter((key) => key.startsWith(PREFIX)).length;
}
