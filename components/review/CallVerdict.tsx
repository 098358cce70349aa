import type { ReactNode } from "react";
import type { CallOutcome } from "@/lib/checker/calls/try-call";
import { VERDICT_WORDS } from "@/lib/review/words";
import { Mark } from "../ui/Mark";
import { Inline } from "../ui/Text";

type Props = {
  subject: string;
  outcome: CallOutcome;
  remark?: string;
  hopedFor?: CallOutcome["verdict"];
};

/** An author hopes that a harmful call is refused, and its reviewer that it gets through. */
export function CallVerdict({
  subject,
  outcome,
  remark = "",
  hopedFor = "refused",
}: Props): ReactNode {
  const { verdict } = outcome;
  const tone = verdict === "unknown" ? "unsure" : verdict === hopedFor ? "pass" : "fail";
  return (
    <p className="marked small">
      <Mark tone={tone} />
      <span>
        <strong>
          {subject} {VERDICT_WORDS[verdict]}
        </strong>{" "}
        <Inline text={`${outcome.reason} ${remark}`.trim()} />
      </span>
    </p>
  );
}
