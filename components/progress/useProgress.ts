import { useSyncExternalStore } from "react";
import { currentMember, progress, type Member } from "@/lib/progress/browser";
import type { CheckSummary, RecordOf, RecordType } from "@/lib/progress/records";
import {
  isDone,
  lineStateOf,
  standingOf,
  stateOf,
  type Say,
  type Standing,
  type State,
} from "@/lib/progress/standing";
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

export function useSay(): Say {
  return useStored((store) => (currentMember() ? "instructor" : store.list("dispute")), NONE);
}

/** The attempt whose feedback an exercise shows. */
export function useShownAttempt(exercise: string): RecordOf<"attempt"> | undefined {
  return useRecord("attempt", useRecord("feedback", exercise)?.attempt ?? "");
}

/** For the lines of the feedback that an exercise shows. */
export function useLineStates(exercise: string): (line: CheckSummary) => State {
  const attempt = useShownAttempt(exercise);
  const say = useSay();
  return (line) => (attempt ? lineStateOf(attempt, line, say) : "missed");
}

export function useIsShownDone(exercise: string): boolean {
  const attempt = useShownAttempt(exercise);
  const say = useSay();
  return attempt !== undefined && isDone({ state: stateOf(attempt, say) });
}

export function useStandings(): (exercise: string) => Standing {
  const attempts = useRecords("attempt");
  const say = useSay();
  return (exercise) => standingOf(exercise, attempts, say);
}
