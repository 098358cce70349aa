import { useSyncExternalStore } from "react";
import { currentMember, progress, type Member } from "@/lib/progress/browser";
import type { RecordOf, RecordType } from "@/lib/progress/records";
import { standingOf, type Standing } from "@/lib/progress/standing";
import type { ProgressStore } from "@/lib/progress/store";

const NONE: never[] = [];
const subscribe = (listener: () => void): (() => void) => progress().subscribe(listener);

/** `prerendered` stands in until the page is running in a browser. */
export function useStored<Value>(
  select: (store: ProgressStore) => Value,
  prerendered: Value,
): Value {
  return useSyncExternalStore(
    subscribe,
    () => select(progress()),
    () => prerendered,
  );
}

export const useIsLoaded = (): boolean => useStored(() => true, false);

export const useMember = (): Member | undefined => useStored(currentMember, undefined);

export function useRecord<Type extends RecordType>(
  type: Type,
  id: string,
): RecordOf<Type> | undefined {
  return useStored((store) => store.get(type, id), undefined);
}

export function useRecords<Type extends RecordType>(type: Type): RecordOf<Type>[] {
  return useStored((store) => store.list(type), NONE);
}

/** Alone, a learner's dispute settles a line. In a class it is an appeal, and settles nothing. */
export function useOverrulings(): RecordOf<"dispute">[] {
  return useStored((store) => (currentMember() ? NONE : store.list("dispute")), NONE);
}

/** The id of the attempt whose feedback an exercise shows. */
export function useShownAttempt(exercise: string): string | undefined {
  return useStored((store) => store.get("feedback", exercise)?.attempt, undefined);
}

export function useStandings(): (exercise: string) => Standing {
  const attempts = useRecords("attempt");
  const disputes = useOverrulings();
  return (exercise) => standingOf(exercise, attempts, disputes);
}
