import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False while the page is only the server's HTML, whose buttons do nothing. */
export const useIsHydrated = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
