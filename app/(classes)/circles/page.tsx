import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { CirclesPage } from "@/components/review/circles/CirclePages";
import { presenceOf } from "@/lib/server/accounts/presence";
import { anyone, mayOpenCircles } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Review circles" };

export default guarded(anyone, async (visit) => (
  <CirclesPage
    presence={await presenceOf(visit)}
    mayOpen={mayOpenCircles(visit)}
    days={visit.settings.circleDays}
  />
));
