import { useSyncExternalStore } from "react";

/** For `useSyncExternalStore`, where nothing will change. */
export const subscribeToNothing = (): (() => void) => () => undefined;

/** False while the page is only the server's HTML, whose buttons do nothing. */
export const useIsHydrated = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
