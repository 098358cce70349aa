import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { call } from "@/lib/classroom/call";
import { recalled } from "@/lib/classroom/tab-memory";
import type { Rewording } from "@/lib/review/wording";
import type { InputOf } from "@/lib/server/api/operations";
import type { ShownPoint } from "@/lib/server/review/exchange";
import { Form } from "../classroom/forms/Form";
import { KeptField } from "../classroom/forms/KeptField";
import { Problem } from "../classroom/forms/Problem";
import { useCall } from "../classroom/forms/useCall";
import { useIsLoaded } from "../progress/useProgress";

type Props = {
  classId: string;
  reviewId: string;
  point: ShownPoint;
  onReword: (rewording: Rewording) => Promise<{ isReformatted: boolean }>;
};

export function Respond({ classId, reviewId, point, onReword }: Props): ReactNode {
  const router = useRouter();
  const { error, attempt } = useCall();
  const keptAs = `reply/${reviewId}/${point.id}`;
  const hasUnsentReply = useIsLoaded() && recalled(keptAs) !== "";
  const [isOpened, setIsDisputing] = useState<boolean>();
  const isDisputing = isOpened ?? hasUnsentReply;
  const [applied, setApplied] = useState<{ isReformatted: boolean }>();
  const values = { classId, reviewId, point: point.id };
  const isAccepted = point.verdict === "accepted";

  async function respond(response: Partial<InputOf<"respondToPoint">>): Promise<void> {
    await call("respondToPoint", { ...values, ...response });
    router.refresh();
  }

  async function toggleAccepted(): Promise<void> {
    const { rewording } = point;
    setApplied(rewording && !isAccepted ? await onReword(rewording) : undefined);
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
            keptAs={keptAs}
          />
        </Form>
      )}
      <p className="outcome small" role="status">
        {applied && (
          <>
            The wording is in <a href="#draft">your draft</a>
            {applied.isReformatted && ", which had to be rewritten as plain JSON for it"}. Share it
            when you are ready.
          </>
        )}
      </p>
      <Problem text={error} />
    </>
  );
}
