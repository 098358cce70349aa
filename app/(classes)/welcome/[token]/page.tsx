import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { WelcomePage } from "@/components/classroom/accounts/AccountPages";
import { Link } from "@/components/ui/Link";
import { Page } from "@/components/ui/Page";
import { findInvitation, INVITATION_INVALID, postOffered } from "@/lib/server/accounts/invitations";
import { anyone, isInstructor, isStaff } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Welcome" };

export default guarded(anyone, async (visit, { token }: Address<"token">) => {
  const invitation = await findInvitation(visit.db, token);
  if (!invitation && isStaff(visit))
    return (
      <Page
        title="This link has been used or withdrawn"
        lead={<Link href="/teach">Go to your classes</Link>}
      />
    );
  if (invitation?.purpose !== "first" && invitation?.purpose !== "invite")
    return <Page title="This link does not work" lead={INVITATION_INVALID} />;
  return (
    <WelcomePage
      token={token}
      isFirst={invitation.purpose === "first"}
      className={invitation.className ?? undefined}
      role={postOffered(invitation).role}
      isInstructor={isInstructor(visit)}
      signedInAs={isStaff(visit) ? visit.account?.name : undefined}
    />
  );
});
