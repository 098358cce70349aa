import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { AdminPage } from "@/components/lti/admin/AdminPage";
import { administrator } from "@/lib/server/authority";
import { overviewFor } from "@/lib/server/lti/registration/overview";

export const metadata: Metadata = { title: "Administration" };

export default guarded(administrator, async (visit) => <AdminPage {...await overviewFor(visit)} />);
