import type { ReactNode } from "react";
import type { Graded } from "@/lib/exercises/result";
import { CallRows } from "../code/CallRows";
import { Inline } from "../ui/Text";

const MAX_SHOWN = 20;

/** What the checker noticed beyond the exercise's demands. It costs no marks. */
export function OtherFindings({ result }: { result: Graded }): ReactNode {
  const { checks, findings = [], advice = [] } = result;
  const said = findings.filter(({ message }) =>
    checks.some((check) => check.message.includes(message)),
  );
  // A check lists only its first few findings, and the rest of their kind count too.
  const unsaid = findings
    .filter(({ rule }) => !said.some((each) => each.rule === rule))
    .slice(0, MAX_SHOWN);
  if (unsaid.length + advice.length === 0) return null;
  return (
    <div className="advice stack tight">
      <p className="eyebrow">Advice, which does not affect passing</p>
      {advice.length > 0 && (
        <CallRows
          rows={advice.map((call) => ({ ...call, tone: "unsure", verdict: "Yours accepts this" }))}
        />
      )}
      {unsaid.map(({ rule, pointer, line, message }) => (
        <p key={`${rule} ${pointer}`}>
          <span className="quiet">Line {line}.</span> <Inline text={message} />
        </p>
      ))}
    </div>
  );
}
