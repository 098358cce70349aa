import { useId, type ReactNode } from "react";
import type { Addition, Removed } from "@/lib/checker/form/edits";
import { Inline, withoutMarkup } from "../ui/Text";
import { useEditing, useRemembered } from "./context";

type Removal<Where> = {
  name: string;
  /** Among the rows that are on show. */
  position: number;
  where: Where;
  removed: Removed;
  before: string;
  after: string;
};

type Removals<Where> = {
  remove: (
    row: Pick<Removal<Where>, "name" | "position" | "where">,
    edit: (text: string) => [text: string, removed?: Removed],
  ) => void;
  /** The rows, with an offer to undo where each removed one stood. */
  among: (rows: ReactNode[]) => ReactNode[];
};

const focusOnArrival = (button: HTMLButtonElement | null): void => button?.focus();

/** Removes rows of a list, each of which can be brought back even after other edits. */
export function useRemovals<Where = undefined>(
  restore: (text: string, removed: Removed, where: Where) => Addition,
): Removals<Where> {
  const id = useId();
  const { text, apply, add } = useEditing();
  const [removals, setRemovals] = useRemembered<Removal<Where> & { serial: number }>();

  function undo(removal: Removal<Where>): void {
    const { removed, where, before, after } = removal;
    add((present) => {
      const [restored, pointer] = restore(present, removed, where);
      return [present === after ? before : restored, pointer];
    });
    setRemovals(removals.filter((each) => each !== removal));
  }

  return {
    remove(row, edit) {
      const [after, removed] = apply(edit) ?? [];
      if (!after || !removed) return;
      const serial = (removals.at(-1)?.serial ?? 0) + 1;
      setRemovals([...removals, { ...row, removed, before: text, after, serial }]);
    },
    among(rows) {
      const offersAt = (position: number): ReactNode[] =>
        removals
          .filter((removal) => Math.min(removal.position, rows.length) === position)
          .map((removal) => (
            <p key={`${id}${removal.serial}`} className="form-removed">
              <span>
                <Inline text={`Removed ${removal.name}.`} />
              </span>
              <button
                ref={focusOnArrival}
                type="button"
                className="button plain"
                aria-label={`Undo removing ${withoutMarkup(removal.name)}`}
                onClick={() => undo(removal)}
              >
                Undo
              </button>
            </p>
          ));
      return [...rows, null].flatMap((row, position) => [...offersAt(position), row]);
    },
  };
}
