import { useContext, useSyncExternalStore } from "react";
import { outboxOf, type Outbox, type OutboxState } from "@/lib/browser/outbox";
import { SeatContext, useSession, useStore } from "../progress/useProgress";
import { subscribeToNothing } from "../ui/useIsHydrated";

/** Nothing while the store is being read, or outside any class and circle. */
export function useOutbox(): Outbox | undefined {
  const session = useSession((whole) => whole, undefined);
  const seat = useContext(SeatContext) ?? session?.member;
  const store = useStore();
  return session && seat && store && outboxOf(session.tab, store, seat.classId);
}

export function useFromOutbox<Value>(select: (outbox: Outbox) => Value, fallback: Value): Value {
  const outbox = useOutbox();
  return useSyncExternalStore(
    outbox?.subscribe ?? subscribeToNothing,
    () => (outbox ? select(outbox) : fallback),
    () => fallback,
  );
}

export const useOutboxState = (): OutboxState => useFromOutbox(({ state }) => state, "saving");
