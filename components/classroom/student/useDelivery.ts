import { useSyncExternalStore } from "react";
import { courier, type Delivery } from "@/lib/classroom/courier";

const subscribe = (listener: () => void): (() => void) =>
  courier()?.subscribe(listener) ?? (() => undefined);

export function useDelivery(): Delivery | undefined {
  return useSyncExternalStore(
    subscribe,
    () => courier()?.delivery,
    () => undefined,
  );
}
