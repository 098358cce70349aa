import type { ReactNode } from "react";
import type { Member } from "@/lib/progress/browser";
import type { MarkedAssignment } from "@/lib/server/gradebook/gradebook";
import type { RoundView } from "@/lib/server/review/round-view";
import { DueLine } from "../classroom/gradebook/words";
import { Arrival } from "../classroom/student/Arrival";
import { Page } from "../ui/Page";
import { Round } from "./Round";
import { reviewsDue, ReviewShares, whoSeesNames } from "./words";

type Props = MarkedAssignment & { member: Member; zone: string; view: RoundView };

export function ClassRoundPage({ member, assignment, mark, zone, view }: Props): ReactNode {
  return (
    <Page
      title={`Peer review: ${assignment.title}`}
      lead="Share your definition, try to break your classmates’, and revise yours."
    >
      <Arrival member={member} isGrading={mark.isPending} />
      <div className="stack tight">
        <DueLine assignment={assignment} extraDays={mark.extraDays} zone={zone} />
        <p className="quiet">
          {reviewsDue(assignment, mark.extraDays, zone)} {whoSeesNames(view.terms)}
        </p>
        {mark.review && <ReviewShares {...mark.review} />}
      </div>
      <Round {...view} />
    </Page>
  );
}
