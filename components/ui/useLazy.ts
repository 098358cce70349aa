import { useEffect, useState } from "react";

/** A module, once it has loaded. Unlike `lazy`, a failure leaves the page as it is. */
export function useLazy<Module>(load: () => Promise<Module>, isWanted = true): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (!isWanted) return undefined;
    const tryToLoad = (): unknown => load().then(setModule, () => undefined);
    tryToLoad();
    addEventListener("online", tryToLoad);
    return () => removeEventListener("online", tryToLoad);
  }, [load, isWanted]);
  return module;
}
