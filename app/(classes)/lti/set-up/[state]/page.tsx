import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { LaunchEnded, SetUpPage } from "@/components/lti/LaunchPages";
import { hasPassword } from "@/lib/server/accounts/passwordless";
import { anyone } from "@/lib/server/authority";
import { pendingOf } from "@/lib/server/lti/launch/pending";
import { classChoicesFor, launchToSetUp } from "@/lib/server/lti/launch/set-up";

export const metadata: Metadata = { title: "Set up a class" };

export default guarded(anyone, async (visit, { state }: Address<"state">) => {
  const { account } = visit;
  const pending = await pendingOf(visit, state);
  if (pending?.goTo) redirect(pending.goTo);
  const launch = launchToSetUp(visit, pending);
  if (!account || !launch) return <LaunchEnded />;
  return (
    <SetUpPage
      state={state}
      courseTitle={launch.context.title}
      accountName={account.name}
      mayLinkAccount={!hasPassword(account)}
      classes={await classChoicesFor({ ...visit, account }, launch)}
    />
  );
});
