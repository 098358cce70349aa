import { useState, type ReactNode } from "react";

type Props<Item> = {
  items: Item[];
  /** How many are shown at first. */
  first: number;
  children: (shown: Item[]) => ReactNode;
};

const MORE_AT_ONCE = 100;

/** The start of a long list, and a button for more. */
export function TruncatedList<Item>({ items, first, children }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(first);
  const rest = items.length - shown;
  return (
    <>
      {children(items.slice(0, shown))}
      {rest > 0 && (
        <p>
          <button className="link-button" onClick={() => setShown(shown + MORE_AT_ONCE)}>
            Show {Math.min(rest, MORE_AT_ONCE)} more{rest > MORE_AT_ONCE && ` of ${rest}`}
          </button>
        </p>
      )}
    </>
  );
}
