import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { HideEarlierWork } from "@/components/lti/HideEarlierWork";
import { LaunchEnded } from "@/components/lti/LaunchPages";
import { anyone } from "@/lib/server/authority";
import { pendingOf } from "@/lib/server/lti/launch/pending";

export const metadata: Metadata = { title: "Opening" };

export default guarded(anyone, async (visit, { state }: Address<"state">) => {
  const pending = await pendingOf(visit, state);
  if (!pending?.userId) return <LaunchEnded />;
  return <HideEarlierWork next={pending.goTo ?? `/lti/set-up/${state}`} />;
});
