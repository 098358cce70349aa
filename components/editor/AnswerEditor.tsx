import { useMemo, useRef, useState, type ReactNode } from "react";
import type { Finding } from "@/lib/checker/finding";
import { prettyJson } from "@/lib/checker/json-layout";
import type { Unreadable } from "@/lib/checker/read/read";
import type { Preview } from "@/lib/exercises/preview";
import { JsonCode } from "../code/JsonCode";
import { useIsLoaded } from "../progress/useProgress";
import { Inline } from "../ui/Text";
import { useIsNear } from "../ui/useIsNear";
import { useWorkerResult } from "../ui/useWorkerResult";
import type { Editor } from "./code-mirror";
import type { Underline } from "./underlines";
import { CodeEditor } from "./CodeEditor";

type Props = {
  label: string;
  text: string;
  isUntouched: boolean;
  isDefinition: boolean;
  /** From the last check, if that was of this very text. */
  findings: Finding[] | undefined;
  onChange: (text: string) => void;
  onSubmit: () => void;
};

function Reading({ syntax, value }: NonNullable<Preview["reading"]>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (syntax === "JSON") return <p className="quiet">Read as JSON.</p>;
  return (
    <details className="reading" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>Read as {syntax}. Show the plain JSON</summary>
      {isOpen && <JsonCode text={prettyJson(value)} />}
    </details>
  );
}

function Fault({ fault, onGo }: { fault: Unreadable; onGo: () => void }): ReactNode {
  return (
    <p className="quiet">
      <button type="button" className="link-button" onClick={onGo}>
        Line {fault.line}, column {fault.column}
      </button>
      : <Inline text={fault.message} />
    </p>
  );
}

/** An editor that underlines what is wrong and says how it reads the text. */
export function AnswerEditor({
  label,
  text,
  isUntouched,
  isDefinition,
  findings,
  onChange,
  onSubmit,
}: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  // Nothing can be saved until then, and CodeMirror takes no notice of a disabled fieldset.
  const isLoaded = useIsLoaded();
  const isWanted = useIsNear(root) && !isUntouched;
  // A failure here is reported when the learner presses Check.
  const { outcome: preview, isCurrent } = useWorkerResult(
    "preview",
    isWanted ? [text, isDefinition] : undefined,
  );
  const underlines = useMemo((): Underline[] => {
    if (findings) return findings;
    if (!preview || !isCurrent) return [];
    return preview.fault ? [{ ...preview.fault, severity: "error" }] : preview.findings;
  }, [findings, preview, isCurrent]);
  const { fault, reading } = preview ?? {};

  return (
    <div ref={root} className="stack tight" inert={!isLoaded}>
      <CodeEditor
        ref={editor}
        language={isDefinition ? "definition" : "call"}
        {...{ label, text, underlines, onChange, onSubmit }}
      />
      <div className="small editor-status">
        {fault && <Fault fault={fault} onGo={() => editor.current?.focusAt(fault.from)} />}
        {reading && <Reading {...reading} />}
        {!preview && <p className="quiet">JSON, a Python dict, a JavaScript object or YAML.</p>}
      </div>
    </div>
  );
}
