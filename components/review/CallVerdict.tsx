import type { ReactNode } from "react";
import type { CallOutcome } from "@/lib/review/calls";
import { Mark } from "../ui/Mark";
import { Inline } from "../ui/Text";

/** A reviewer's call is a harmful one, so refusing it is the pass. */
const VERDICTS = {
  accepted: { tone: "fail", words: "lets it through." },
  refused: { tone: "pass", words: "refuses it:" },
  unknown: { tone: "unsure", words: "cannot try it." },
} as const;

export function CallVerdict({
  subject,
  outcome,
}: {
  subject: string;
  outcome: CallOutcome;
}): ReactNode {
  const { tone, words } = VERDICTS[outcome.verdict];
  return (
    <p className="marked small">
      <Mark tone={tone} />
      <span>
        <strong>
          {subject} {words}
        </strong>{" "}
        <Inline text={outcome.reason} />
      </span>
    </p>
  );
}
