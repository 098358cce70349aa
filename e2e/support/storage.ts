/** All that a page's browser stores, as text. */
export async function storedBy(page) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  return JSON.stringify(origins);
}

/** Each runs in the page. */
export const BREAK_STORAGE = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  },
};
