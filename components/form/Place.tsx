import { useId, type ReactNode } from "react";
import { Mark } from "../ui/Mark";
import { Inline } from "../ui/Text";
import { useEditing, type Note } from "./context";

type Control = { "data-place": string; "aria-describedby"?: string };

function NoteLine({ tone, text, onShow }: Omit<Note, "pointer">): ReactNode {
  const words = <Inline text={text} />;
  return (
    <p className="form-note" data-tone={tone}>
      <Mark tone={tone} label={tone === "fail" ? "Fault" : "Unsure"} />
      {onShow ? (
        <button type="button" onClick={onShow}>
          {words}
        </button>
      ) : (
        <span>{words}</span>
      )}
    </p>
  );
}

/** Makes a control the one that stands for a pointer, and gives the notes that describe it. */
export function usePlace(pointer: string, problem?: string): [Control, notes: ReactNode] {
  const id = useId();
  const notes = useEditing().notes.filter((note) => note.pointer === pointer);
  if (notes.length === 0 && !problem) return [{ "data-place": pointer }, null];
  return [
    { "data-place": pointer, "aria-describedby": id },
    <div key="notes" id={id} className="form-notes">
      {problem && (
        <div role="alert">
          <NoteLine tone="fail" text={problem} />
        </div>
      )}
      {notes.map((note, index) => (
        <NoteLine key={index} {...note} />
      ))}
    </div>,
  ];
}

type GroupProps = { pointer: string; label: string; className: string; children: ReactNode };

/** `heading` stands above the group's notes. */
export function Group({
  pointer,
  label,
  className,
  heading,
  children,
}: GroupProps & { heading?: ReactNode }): ReactNode {
  const [control, notes] = usePlace(pointer);
  return (
    <div role="group" aria-label={label} tabIndex={-1} className={className} {...control}>
      {heading}
      {notes}
      {children}
    </div>
  );
}
