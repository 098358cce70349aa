import { listOf } from "@/lib/checker/wording";

const SHOWN = 20;

/** A list in words, which counts the rest once it is long. */
export function shortList(items: string[]): string {
  return listOf(
    items.length > SHOWN ? [...items.slice(0, SHOWN), `${items.length - SHOWN} more`] : items,
  );
}
