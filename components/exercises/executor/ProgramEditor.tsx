import { useMemo, useRef, type ReactNode } from "react";
import type { Span } from "@/lib/checker/read/source";
import type { Editor } from "../../editor/code-mirror";
import { CodeEditor } from "../../editor/CodeEditor";
import type { Underline } from "../../editor/underlines";
import { useIsLoaded } from "../../progress/useProgress";
import { useWorkerResult } from "../../ui/useWorkerResult";
import { useLinks } from "../../workspace/links";
import { SyntaxFault } from "../../workspace/SyntaxFault";
import { useWhileCurrent } from "../../workspace/useWhileCurrent";
import type { BodyProps } from "../body-props";

function spanOfLine(text: string, line: number): Span {
  const lines = text.split("\n").slice(0, line);
  const to = lines.join("\n").length;
  return { from: to - (lines.at(-1) ?? "").trimStart().length, to };
}

export function ProgramEditor(props: BodyProps<"executor">): ReactNode {
  const { exercise, answer: text, feedback, onChange, onSubmit } = props;
  const editor = useRef<Editor>(undefined);
  const isLoaded = useIsLoaded();
  const { outcome: fault, isCurrent } = useWorkerResult(
    "previewProgram",
    text === exercise.starter ? undefined : [exercise, text],
  );
  const showLine = useLinks(({ line = 1 }) => {
    const { from, to } = spanOfLine(text, line);
    editor.current?.focusAt(from, to);
  });

  const underlines = useMemo((): Underline[] => {
    if (fault) return [{ ...fault, severity: "error" }];
    if (!feedback?.isCurrent) return [];
    const { checks } = feedback.result;
    // One mistake often fails every case in the same way.
    return checks.flatMap(({ id, line, message }, index) => {
      if (!line || checks.findIndex((each) => each.line === line) < index) return [];
      const action = showLine && { name: "Show in the verdict", run: () => showLine(id) };
      return [{ ...spanOfLine(feedback.answer, line), severity: "error", message, action }];
    });
  }, [fault, feedback, showLine]);

  return (
    <>
      <div className="answer-bar">
        <p className="eyebrow">Your code, in JavaScript</p>
      </div>
      <div className="answer-view" inert={!isLoaded}>
        <CodeEditor
          ref={editor}
          label="Your code"
          language="javascript"
          underlines={useWhileCurrent(underlines, isCurrent)}
          status={
            fault && <SyntaxFault fault={fault} onGo={() => editor.current?.focusAt(fault.from)} />
          }
          {...{ text, onChange, onSubmit }}
        />
      </div>
    </>
  );
}
