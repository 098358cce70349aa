/** `localStorage` and `sessionStorage`, which hold nothing that must last. */

/** Browsers that block storage throw as soon as it is named. */
export function webStorage(kind: "localStorage" | "sessionStorage"): Storage | undefined {
  try {
    return window[kind] ?? undefined;
  } catch {
    return undefined;
  }
}

export function trySetting(storage: Storage | undefined, key: string, value: string): void {
  try {
    storage?.setItem(key, value);
  } catch {
    // It is full, and no caller has anywhere else to put it.
  }
}

export const tabKey = (name: string): string => `toolwright-v1/${name}`;

/** A tab's own choice, such as which class it shows. It is an id, and never anybody's work. */
export const tabChoice = (name: string): string | undefined =>
  webStorage("sessionStorage")?.getItem(tabKey(name)) ?? undefined;

export const setTabChoice = (name: string, id: string): void =>
  trySetting(webStorage("sessionStorage"), tabKey(name), id);

export function jsonAt(storage: Storage | undefined, key: string): unknown {
  try {
    return JSON.parse(storage?.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}
