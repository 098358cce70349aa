import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { ConfirmPage, LaunchEnded } from "@/components/lti/LaunchPages";
import { anyone } from "@/lib/server/authority";
import { linkedClassOf } from "@/lib/server/lti/courses";
import { pendingOf } from "@/lib/server/lti/launch/pending";
import { joinedByLink } from "@/lib/server/lti/launch/seating";

export const metadata: Metadata = { title: "Is this you?" };

export default guarded(anyone, async (visit, { state }: Address<"state">) => {
  const { launch, goTo } = (await pendingOf(visit, state)) ?? {};
  if (goTo) redirect(goTo);
  const classId = launch && (await linkedClassOf(visit.db, launch));
  const joined = launch && classId && (await joinedByLink(visit, classId, launch));
  if (!joined) return <LaunchEnded />;
  return <ConfirmPage state={state} joinedAs={joined.name} nameInLms={launch.name} />;
});
