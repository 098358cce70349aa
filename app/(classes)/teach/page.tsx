import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { TeachPage } from "@/components/classroom/teach/TeachPage";
import { isAdministrator, staff } from "@/lib/server/authority";
import { classesTaughtBy } from "@/lib/server/classes/classes";

export const metadata: Metadata = { title: "Your classes" };

export default guarded(staff, async (visit) => (
  <TeachPage
    account={visit.account}
    classes={await classesTaughtBy(visit)}
    isAdministrator={await isAdministrator(visit)}
  />
));
