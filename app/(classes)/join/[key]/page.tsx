import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { JoinPage } from "@/components/classroom/student/JoinPages";
import { Page } from "@/components/ui/Page";
import { presenceOf } from "@/lib/server/accounts/presence";
import { anyone } from "@/lib/server/authority";
import { rosterColumnsOf } from "@/lib/server/classes/enrolments";
import { NO_LONGER_VALID, obstacleToJoining } from "@/lib/server/classes/joining";
import { findGroup } from "@/lib/server/groups";

export const metadata: Metadata = { title: "Join" };

export default guarded(anyone, async (visit, { key }: Address<"key">) => {
  const found = await findGroup(visit.db, "joinKey", key);
  if (!found) return <Page title="This link does not work" lead={NO_LONGER_VALID} />;
  const [obstacle] = (await obstacleToJoining(visit, found)) ?? [];
  return (
    <JoinPage
      kind={found.kind}
      classId={found.id}
      className={found.name}
      joinKey={key}
      hasRoster={found.kind === "class" && rosterColumnsOf(found).length > 0}
      obstacle={obstacle}
      presence={await presenceOf(visit)}
    />
  );
});
