import { useRef } from "react";
import { inWorker } from "@/lib/grading/in-browser";
import type { Outline } from "@/lib/review/outline";
import type { Point } from "@/lib/review/points";
import { latestName, summariesOf } from "@/lib/review/renaming";
import type { Reworded, Rewording } from "@/lib/review/wording";
import type { Desk } from "./useWorkingCopy";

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

const placeOf = ({ tool, path }: Rewording): string => JSON.stringify([tool, path]);

export function useRewording(
  desk: Desk,
  { latest, draft }: Outlines,
  all: Suggestion[],
): Rewordings {
  const ownWords = useRef(new Map<string, string>());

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
      if (!all.some(({ wording }) => wording === result.replaced))
        ownWords.current.set(placeOf(suggestion), result.replaced);
      return result;
    },
    withdraw: (suggestion) =>
      reword({
        ...suggestion,
        wording: ownWords.current.get(placeOf(suggestion)) ?? suggestion.was,
      }),
  };
}
