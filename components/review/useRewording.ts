import { inWorker } from "@/lib/workers/in-browser";
import type { Outline } from "@/lib/review/outline";
import type { Point } from "@/lib/review/points";
import { latestName, summariesOf } from "@/lib/review/renaming";
import type { Reworded, Rewording } from "@/lib/review/wording";
import type { WorkingCopyState } from "./useWorkingCopy";

type Suggestion = NonNullable<Point["rewording"]>;

export type Rewordings = {
  /** Nothing, while the draft cannot be read. */
  isInDraft: (suggestion: Suggestion) => boolean | undefined;
  apply: (suggestion: Suggestion) => Promise<Reworded>;
  /** Puts the author's own words back. */
  withdraw: (suggestion: Suggestion) => Promise<Reworded>;
};

/** Of the last version that was shared, and of the draft if it can be read. */
export type Outlines = { latest: Outline | undefined; draft: Outline | undefined };

export function useRewording(desk: WorkingCopyState, { latest, draft }: Outlines): Rewordings {
  const { replacements = [] } = desk.copy;
  const ownWordsUnder = (path: string, wording: string): string | undefined =>
    replacements.find((each) => each.path === path && each.wording === wording)?.was;

  async function reword(rewording: Rewording): Promise<Reworded> {
    const before = latest ? summariesOf(latest) : [];
    const result = await inWorker("applyWording", desk.copy.text, rewording, before);
    if ("fault" in result) throw new Error(result.fault);
    desk.replace(result.text);
    return result;
  }

  return {
    isInDraft({ tool, path, wording }) {
      if (!latest || !draft) return undefined;
      const name = latestName(tool, [latest, draft]);
      return draft.fields.some(
        (field) => field.tool === name && field.path === path && field.text === wording,
      );
    },
    async apply(suggestion) {
      const result = await reword(suggestion);
      const { path, wording } = suggestion;
      // What it replaced may be another reviewer's wording.
      const was = ownWordsUnder(path, result.replaced) ?? result.replaced;
      const others = replacements.filter((each) => each.path !== path || each.wording !== wording);
      desk.change({ replacements: [...others, { path, wording, was }] });
      return result;
    },
    withdraw: (suggestion) =>
      reword({
        ...suggestion,
        wording: ownWordsUnder(suggestion.path, suggestion.wording) ?? suggestion.was,
      }),
  };
}
