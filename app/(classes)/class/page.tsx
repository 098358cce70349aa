import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { ClassesPage } from "@/components/classroom/student/JoinPages";
import { presenceOf } from "@/lib/server/accounts/presence";
import { anyone } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Class" };

export default guarded(anyone, async (visit) => <ClassesPage {...await presenceOf(visit)} />);
