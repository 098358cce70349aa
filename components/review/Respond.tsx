import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { call } from "@/lib/browser/call";
import type { InputOf } from "@/lib/server/api/operations";
import type { ShownPoint } from "@/lib/server/review/shown-points";
import { PostForm, useHasUnposted } from "../classroom/forms/PostForm";
import { Problem } from "../classroom/forms/Problem";
import { useCall } from "../classroom/forms/useCall";
import type { Rewordings } from "./useRewording";

type Props = {
  classId: string;
  reviewId: string;
  point: ShownPoint;
  rewordings: Rewordings;
};

export function Respond({ classId, reviewId, point, rewordings }: Props): ReactNode {
  const router = useRouter();
  const { error, attempt } = useCall();
  const keptAs = `reply/${reviewId}/${point.id}`;
  const hasUnsentReply = useHasUnposted(keptAs);
  const [isOpened, setIsDisputing] = useState<boolean>();
  const isDisputing = isOpened ?? false;
  // It stays open until the reply has arrived, and then `disputed` closes it.
  if (hasUnsentReply && isOpened === undefined) setIsDisputing(true);
  const [wasReformatted, setWasReformatted] = useState(false);
  const values = { classId, reviewId, point: point.id };
  const isAccepted = point.verdict === "accepted";
  const { rewording } = point;
  const isInDraft = rewording && rewordings.isInDraft(rewording);
  // Accepted wording that has been overwritten can be applied again.
  const isPressed = isAccepted && isInDraft !== false;

  async function respond(response: Partial<InputOf<"respondToPoint">>): Promise<void> {
    await call("respondToPoint", { ...values, ...response });
    router.refresh();
  }

  async function accept(): Promise<void> {
    if (rewording) setWasReformatted((await rewordings.apply(rewording)).isReformatted);
    await respond({ verdict: "accepted" });
  }

  async function withdrawWording(): Promise<void> {
    if (rewording && isAccepted && isInDraft) await rewordings.withdraw(rewording);
  }

  async function takeBack(): Promise<void> {
    await respond({ verdict: null });
    await withdrawWording();
  }

  function disputed(): void {
    setIsDisputing(false);
    void attempt(withdrawWording);
    router.refresh();
  }

  return (
    <>
      <div className="row">
        <button
          className="button"
          aria-pressed={isPressed}
          onClick={() => attempt(isPressed ? takeBack : accept)}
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
        <PostForm
          id={keptAs}
          operation="respondToPoint"
          input={{ ...values, verdict: "disputed" }}
          name="reply"
          label="Why you disagree"
          hint="The reviewer reads it."
          submit="Send the reply"
          onPosted={disputed}
        />
      )}
      <p className="outcome small" role="status">
        {isAccepted && isInDraft && (
          <>
            The wording is in <a href="#draft">your draft</a>
            {wasReformatted && ", which had to be rewritten as plain JSON for it"}.
          </>
        )}
        {isAccepted && isInDraft === false && (
          <>
            <a href="#draft">Your draft</a> does not have this wording now. You can apply it again.
          </>
        )}
      </p>
      <Problem text={error} />
    </>
  );
}
