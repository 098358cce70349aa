import type { ReactNode } from "react";
import { progress } from "@/lib/progress/browser";
import { disputeId } from "@/lib/progress/disputes";
import { useMember, useRecords, useShownAttempt } from "../progress/useProgress";

export function Dispute({ exercise, check }: { exercise: string; check: string }): ReactNode {
  const attempt = useShownAttempt(exercise) ?? "";
  const made = useRecords("dispute").findLast(
    (dispute) => dispute.attempt === attempt && dispute.check === check,
  );
  const { id = disputeId(exercise, check, attempt), stands = false, reason } = made ?? {};
  const isInClass = useMember() !== undefined;
  const save = (changes: { stands?: boolean; reason?: string }): void =>
    progress().save({ type: "dispute", id, exercise, check, attempt, stands, reason, ...changes });
  return (
    <>
      <label className="overrule small quiet">
        <input type="checkbox" checked={stands} onChange={() => save({ stands: !stands })} />
        The checker misread me.{" "}
        {isInClass ? "Appeal to my instructor." : "Count this as self-assessed."}
      </label>
      {isInClass && stands && (
        <label className="field small">
          Why, if you like. Your instructor gets this as soon as it is saved, and the line counts as
          failed until they decide.
          <input
            maxLength={500}
            value={reason ?? ""}
            onChange={({ target }) => save({ reason: target.value })}
          />
        </label>
      )}
    </>
  );
}
