import { structuredPatch } from "diff";

/** Beyond this many changed lines, finding the shortest difference takes too long to be worth it. */
export const MAX_EDITS = 600;

/** Stretches of lines, each line starting with `+`, `-` or a space. */
export function changesBetween(before: string, after: string): string[][] {
  const patch = structuredPatch("", "", `${before}\n`, `${after}\n`, "", "", {
    context: 2,
    maxEditLength: MAX_EDITS,
  });
  if (patch) return patch.hunks.map(({ lines }) => lines);
  const marked = (sign: string, text: string): string[] =>
    text.split("\n").map((line) => sign + line);
  return [[...marked("-", before), ...marked("+", after)]];
}
