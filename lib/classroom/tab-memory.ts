/** Text that outlasts a reload, and goes with the tab or at signing out. */
import { browserStorage } from "../progress/browser";

const keyOf = (name: string): string => `toolwright-v1/${name}`;

export function recalled(name: string): string {
  return browserStorage("sessionStorage")?.getItem(keyOf(name)) ?? "";
}

export function remember(name: string, text: string): void {
  try {
    browserStorage("sessionStorage")?.setItem(keyOf(name), text);
  } catch {
    // The text is still in its field.
  }
}
