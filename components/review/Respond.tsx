import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { call } from "@/lib/classroom/call";
import type { Rewording } from "@/lib/review/wording";
import type { InputOf } from "@/lib/server/api/operations";
import type { ShownPoint } from "@/lib/server/review/exchange";
import { Form } from "../classroom/forms/Form";
import { KeptField } from "../classroom/forms/KeptField";
import { Problem } from "../classroom/forms/Problem";
import { useCall } from "../classroom/forms/useCall";

type Props = {
  classId: string;
  reviewId: string;
  point: ShownPoint;
  onReword: (rewording: Rewording) => Promise<void>;
};

export function Respond({ classId, reviewId, point, onReword }: Props): ReactNode {
  const router = useRouter();
  const { error, attempt } = useCall();
  const [isDisputing, setIsDisputing] = useState(false);
  const [wasApplied, setWasApplied] = useState(false);
  const values = { classId, reviewId, point: point.id };
  const isAccepted = point.verdict === "accepted";

  async function respond(response: Partial<InputOf<"respondToPoint">>): Promise<void> {
    await call("respondToPoint", { ...values, ...response });
    router.refresh();
  }

  async function toggleAccepted(): Promise<void> {
    const { rewording } = point;
    if (rewording && !isAccepted) await onReword(rewording);
    setWasApplied(rewording !== undefined && !isAccepted);
    await respond({ verdict: isAccepted ? null : "accepted" });
  }

  function disputed(): void {
    setIsDisputing(false);
    router.refresh();
  }

  return (
    <>
      <div className="row">
        <button
          className="button"
          aria-pressed={isAccepted}
          onClick={() => attempt(toggleAccepted)}
        >
          {point.rewording ? "Accept and apply" : "Accept"}
        </button>
        <button
          className="button plain"
          aria-expanded={isDisputing}
          onClick={() => setIsDisputing(!isDisputing)}
        >
          Dispute
        </button>
        <button
          className="button plain"
          aria-pressed={point.isHelpful}
          onClick={() => attempt(() => respond({ isHelpful: !point.isHelpful }))}
        >
          Helpful
        </button>
      </div>
      {isDisputing && (
        <Form
          operation="respondToPoint"
          values={{ ...values, verdict: "disputed" }}
          submit="Send the reply"
          clears
          onDone={disputed}
        >
          <KeptField
            label="Why you disagree"
            hint="The reviewer reads it."
            name="reply"
            keptAs={`reply/${reviewId}/${point.id}`}
          />
        </Form>
      )}
      <p className="outcome small" role="status">
        {wasApplied && (
          <>
            The wording is in <a href="#draft">your draft</a>. Share it when you are ready.
          </>
        )}
      </p>
      <Problem text={error} />
    </>
  );
}
