import type { ReactNode } from "react";
import { behind } from "@/app/(classes)/guarded";
import { ClassFrame } from "@/components/classroom/teach/ClassFrame";
import { marker } from "@/lib/server/authority";
import { hasPlatforms } from "@/lib/server/lti/courses";
import { sectionsOf } from "@/lib/server/sections/sections";

export default async function Layout({
  params,
  children,
}: {
  params: Promise<{ classId: string }>;
  children: ReactNode;
}): Promise<ReactNode> {
  return behind(marker, (await params).classId, async (visit) => (
    <ClassFrame
      classId={visit.group.id}
      name={visit.group.name}
      assists={visit.sectionIds && (await sectionsOf(visit))}
      hasLms={await hasPlatforms(visit.db)}
    >
      {children}
    </ClassFrame>
  ));
}
