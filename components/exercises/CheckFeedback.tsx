import type { ReactNode } from "react";
import type { Check, ShownCall, Status } from "@/lib/exercises/result";
import { isOverruled } from "@/lib/progress/standing";
import { CallRows } from "../code/CallRows";
import { useOverrulings, useShownAttempt } from "../progress/useProgress";
import { Mark, Note } from "../ui/Mark";
import { Inline, Message } from "../ui/Text";
import { Dispute } from "./Dispute";

const STATUS_WORDS: Record<Status, string> = {
  pass: "Right",
  fail: "Not yet",
  unsure: "Unsure, counted as right",
};

type Props = { exercise: string; check: Check };

function useIsOverruled(exercise: string, check: Check | undefined): boolean {
  const disputes = useOverrulings();
  const attempt = useShownAttempt(exercise);
  return check !== undefined && isOverruled(check, attempt, disputes);
}

function ShownCalls({ calls }: { calls: ShownCall[] }): ReactNode {
  const rows = calls.map((call) => ({
    ...call,
    tone: call.isRight ? ("pass" as const) : ("fail" as const),
    verdict: `${call.isRight ? "Rightly" : "Wrongly"} ${call.accepted ? "accepted" : "refused"}`,
  }));
  return <CallRows rows={rows} />;
}

function Reasons({ exercise, check }: Props): ReactNode {
  const calls = (check.calls ?? []).filter((call) => check.status === "pass" || !call.isRight);
  return (
    <>
      {check.isRuled && <p>Your instructor decided this line. The checker had said:</p>}
      <Message text={check.message} />
      {calls.length > 0 && <ShownCalls calls={calls} />}
      {check.status === "fail" && check.disputable && (
        <Dispute exercise={exercise} check={check.id} />
      )}
    </>
  );
}

/** Feedback that stands next to the part of the answer that it is about. */
export function CheckNote({
  exercise,
  check,
  title,
}: {
  exercise: string;
  check: Check | undefined;
  title?: ReactNode;
}): ReactNode {
  const overruled = useIsOverruled(exercise, check);
  if (!check) return null;
  return (
    <Note
      tone={overruled ? "unsure" : check.status}
      label={overruled ? "Self-assessed" : STATUS_WORDS[check.status]}
    >
      {title && <strong>{title}</strong>}
      <Reasons exercise={exercise} check={check} />
    </Note>
  );
}

type LineProps = {
  exercise: string;
  label: string;
  check: Check | undefined;
  startsOpen?: boolean;
  /** Shown after the reasons. */
  children?: ReactNode;
};

/** A line of a rubric, shown before it is checked too. */
export function CheckLine({
  exercise,
  label,
  check,
  startsOpen = true,
  children,
}: LineProps): ReactNode {
  const overruled = useIsOverruled(exercise, check);
  const status = check && (overruled ? "Self-assessed" : STATUS_WORDS[check.status]);
  return (
    <li className="check-line" data-check={check?.id}>
      <Mark tone={overruled ? "unsure" : (check?.status ?? "none")} label={status} />
      <div>
        {check ? (
          <details open={startsOpen && check.status !== "pass"}>
            <summary>
              <Inline text={label} />
            </summary>
            <div className="check-detail stack tight">
              <Reasons exercise={exercise} check={check} />
              {children}
            </div>
          </details>
        ) : (
          <Inline text={label} />
        )}
      </div>
    </li>
  );
}
