import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { ResetPage } from "@/components/classroom/accounts/AccountPages";
import { Page } from "@/components/ui/Page";
import { findInvitation, INVITATION_INVALID } from "@/lib/server/accounts/invitations";
import { anyone } from "@/lib/server/authority";

export const metadata: Metadata = { title: "New password" };

export default guarded(anyone, async ({ db }, { token }: Address<"token">) => {
  const invitation = await findInvitation(db, token);
  if (invitation?.purpose !== "reset")
    return <Page title="This link does not work" lead={INVITATION_INVALID} />;
  return <ResetPage token={token} />;
});
