import type { ReactNode } from "react";
import type { Visitor } from "@/lib/browser/members";
import type { MarkedAssignment } from "@/lib/server/gradebook/gradebook";
import type { RoundView } from "@/lib/server/review/round-view";
import { DueLine } from "../classroom/gradebook/words";
import { Arrival } from "../classroom/student/Arrival";
import { EarlierWorkOffers } from "../classroom/student/EarlierWorkOffers";
import { FreshMarks } from "../classroom/student/FreshMarks";
import { WorkOf } from "../classroom/WorkOf";
import { Page } from "../ui/Page";
import { Round } from "./Round";
import { reviewsDue, ReviewShares, whoSeesNames } from "./words";

type Props = MarkedAssignment & { visitor: Visitor; zone: string; view: RoundView };

export function ClassRoundPage({ visitor, assignment, mark, zone, view }: Props): ReactNode {
  return (
    <Page
      title={`Peer review: ${assignment.title}`}
      lead="Share your definition, try to break your classmates’, and revise yours."
    >
      <Arrival visitor={visitor} />
      <WorkOf owner={view.owner} classId={view.classId}>
        <FreshMarks isGrading={mark.isPending} />
      </WorkOf>
      <EarlierWorkOffers owner={view.owner} />
      <div className="stack tight">
        <DueLine assignment={assignment} extraDays={mark.extraDays} zone={zone} />
        <p className="quiet">
          {reviewsDue(assignment, mark.extraDays, zone)} {whoSeesNames(view.round)}
        </p>
        {mark.review && <ReviewShares {...mark.review} />}
      </div>
      <Round {...view} />
    </Page>
  );
}
