import type { ReactNode } from "react";
import type { Assignment } from "@/lib/server/assignments/assignment";
import { daysAfter, shownTime } from "@/lib/server/assignments/times";
import type { ReviewMark } from "@/lib/server/gradebook/review-mark";
import type { ReviewTerms } from "@/lib/server/review/terms";
import { percent } from "../progress/StandingBadge";

export function whoSeesNames(terms: ReviewTerms | undefined): string {
  if (!terms) return "The author sees your name with your review.";
  return terms.isAnonymous
    ? "Classmates do not see your name, so leave it out of what you write. Instructors see every name."
    : "Authors and their reviewers see each other’s names, and instructors see every name.";
}

export function reviewsDue({ dueAt, round }: Assignment, extraDays: number, zone: string): string {
  if (dueAt === null || !round) return "";
  return `Reviews are due ${shownTime(daysAfter(dueAt, extraDays + round.terms.reviewDays, zone), zone)}.`;
}

export function ReviewShares({
  terms,
  automatic,
  peer,
  giving,
  peerScore,
  peerReason,
  sharedAt,
  givenAt,
}: ReviewMark): ReactNode {
  const standIn =
    sharedAt === undefined
      ? "nothing is shared yet"
      : "the automatic grade stands in until somebody reviews it";
  const shares: [string, number, number, string | false | undefined][] = [
    ["Automatic grade", terms.automaticWeight, automatic, false],
    ["Peer score", terms.peerWeight, peer, peerReason ?? (peerScore === undefined && standIn)],
    [
      "Reviews given",
      terms.givingWeight,
      giving,
      `${Math.min(givenAt.length, terms.toGive)} of ${terms.toGive}`,
    ],
  ];
  return (
    <ul className="shares small">
      {shares
        .filter(([, weight]) => weight > 0)
        .map(([label, weight, share, remark]) => (
          <li key={label}>
            {label}: <strong>{percent(share)}</strong>{" "}
            <span className="quiet">
              (weight {weight}
              {remark && `; ${remark}`})
            </span>
          </li>
        ))}
    </ul>
  );
}
