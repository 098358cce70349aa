import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { SignInPage } from "@/components/classroom/accounts/AccountPages";
import { SignedInNotice } from "@/components/classroom/student/JoinPages";
import { presenceOf } from "@/lib/server/accounts/presence";
import { anyone } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Sign in" };

export default guarded(anyone, async (visit, { search }) => (
  <SignInPage
    next={search.next}
    notice={<SignedInNotice {...await presenceOf(visit)} path="/sign-in" />}
  />
));
