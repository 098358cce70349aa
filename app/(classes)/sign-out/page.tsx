import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { SignOutPage } from "@/components/classroom/accounts/SignOutPage";
import { anyone } from "@/lib/server/authority";
import { personalPathsOf } from "@/lib/server/classes/enrolments";
import { presenceOf } from "@/lib/server/classes/joining";

export const metadata: Metadata = { title: "Sign out" };

const OWN_PAGE = /^\/(?:sign-in|circles|(?:join|me)\/\w+)$/;

export default guarded(anyone, async (visit, { search: { next = "" } }) => {
  const links = [];
  for (const { classId, enrolmentId, name, className } of (await presenceOf(visit)).seats) {
    const path = (await personalPathsOf(visit.db, classId, enrolmentId)).get(enrolmentId);
    if (path) links.push({ name, className, link: visit.base + path });
  }
  return <SignOutPage links={links} next={OWN_PAGE.test(next) ? next : "/class"} />;
});
