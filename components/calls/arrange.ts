import { isEqual, sortBy } from "es-toolkit";
import type { LiveCall } from "@/lib/exercises/live-calls";

export const FEW_CALLS = 5;

const statesOf = (calls: LiveCall[]): Set<string> =>
  new Set(calls.map(({ id, isWrong }) => `${id} ${isWrong}`));

/**
 * Orders the next calls so that rows move as little as they can. Those that go wrong come first.
 * One that has just been put right keeps its place until something else changes.
 */
export function arrange(earlier: LiveCall[], next: LiveCall[]): LiveCall[] {
  const placeOf = ({ id }: LiveCall): number => earlier.findIndex((each) => each.id === id);
  if (isEqual(statesOf(earlier), statesOf(next))) return sortBy(next, [placeOf]);
  return sortBy(next, [
    (call) => Number(!call.isWrong && !earlier[placeOf(call)]?.isWrong),
    (call) => (placeOf(call) >= 0 && placeOf(call) < FEW_CALLS ? placeOf(call) : FEW_CALLS),
  ]);
}
