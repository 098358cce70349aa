/** What stands in the form's place when the text cannot be edited as fields. */
import type { ReactNode } from "react";
import type { Unreadable } from "@/lib/checker/read/read";
import { Inline } from "../ui/Text";
import { useWorkerResult } from "../ui/useWorkerResult";

type Props = { onShowCode: () => void };

export function Obstacle({
  reason,
  onShowCode,
}: Props & { reason: Unreadable | string }): ReactNode {
  const text =
    typeof reason === "string"
      ? reason
      : `Line ${reason.line}, column ${reason.column}: ${reason.message}`;
  return (
    <div className="form-notice">
      <strong>The form cannot show this answer.</strong>
      <p>
        <Inline text={text} />
      </p>
      <button type="button" className="button" onClick={onShowCode}>
        Edit it in the code
      </button>
    </div>
  );
}

export function OtherSyntax({
  text,
  onRewrite,
  onShowCode,
}: Props & { text: string; onRewrite: (json: string) => void }): ReactNode {
  const { outcome, failure, isCurrent } = useWorkerResult("asJson", [text]);
  if (isCurrent && failure) return <Obstacle reason={failure} onShowCode={onShowCode} />;
  if (!isCurrent || !outcome) return <p className="form-notice quiet">Reading your answer…</p>;
  if (!outcome.ok) return <Obstacle reason={outcome.fault} onShowCode={onShowCode} />;
  return (
    <div className="form-notice">
      <strong>This answer is in {outcome.syntax}, and the form edits plain JSON.</strong>
      <p>
        Rewriting it keeps every name and value. It loses your comments, layout and variables, and
        any code around the definition.
      </p>
      <div className="row">
        <button type="button" className="button" onClick={() => onRewrite(outcome.json)}>
          Rewrite as JSON
        </button>
        <button type="button" className="button plain" onClick={onShowCode}>
          Edit it in the code
        </button>
      </div>
    </div>
  );
}
