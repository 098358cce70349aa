import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { PersonalLinkPage } from "@/components/classroom/student/JoinPages";
import { Page } from "@/components/ui/Page";
import { anyone } from "@/lib/server/authority";
import { NO_LONGER_VALID, presenceOf, seatBehindLink } from "@/lib/server/classes/joining";

export const metadata: Metadata = { title: "Your personal link" };

export default guarded(anyone, async (visit, { token }: Address<"token">) => {
  const seat = await seatBehindLink(visit.db, token);
  if (!seat) return <Page title="This link does not work" lead={NO_LONGER_VALID} />;
  return <PersonalLinkPage token={token} seat={seat} presence={await presenceOf(visit)} />;
});
