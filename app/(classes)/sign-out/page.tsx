import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { SignOutPage } from "@/components/classroom/accounts/SignOutPage";
import { seatsOf } from "@/lib/server/accounts/presence";
import { anyone } from "@/lib/server/authority";
import { ownPathOf } from "@/lib/server/classes/links";

export const metadata: Metadata = { title: "Sign out" };

const OWN_PAGE = /^\/(?:sign-in|circles|me|(?:join|welcome|reset)\/\w+)$/;

export default guarded(anyone, async (visit, { search: { next = "" } }) => {
  const links = [];
  for (const seat of await seatsOf(visit)) {
    const path = await ownPathOf(visit.db, seat);
    if (path) links.push({ name: seat.name, className: seat.className, link: visit.base + path });
  }
  return <SignOutPage links={links} next={OWN_PAGE.test(next) ? next : "/class"} />;
});
