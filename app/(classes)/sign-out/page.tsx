import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { SignOutPage } from "@/components/classroom/accounts/SignOutPage";
import { hasPassword } from "@/lib/server/accounts/passwordless";
import { seatsOf } from "@/lib/server/accounts/presence";
import { anyone } from "@/lib/server/authority";
import { ownPathOf } from "@/lib/server/classes/links";
import { comesFromLms } from "@/lib/server/lti/courses";

export const metadata: Metadata = { title: "Sign out" };

const OWN_PAGE = /^\/(?:sign-in|circles|me|(?:join|welcome|reset)\/\w+)$/;

export default guarded(anyone, async (visit, { search: { next = "" } }) => {
  const links = [];
  let isFromLms = visit.account !== undefined && !hasPassword(visit.account);
  for (const seat of await seatsOf(visit)) {
    if (await comesFromLms(visit.db, seat.enrolmentId)) {
      isFromLms = true;
      continue;
    }
    const path = await ownPathOf(visit.db, seat);
    if (path) links.push({ name: seat.name, className: seat.className, link: visit.base + path });
  }
  return (
    <SignOutPage links={links} isFromLms={isFromLms} next={OWN_PAGE.test(next) ? next : "/class"} />
  );
});
