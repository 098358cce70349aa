import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { JoinPage } from "@/components/classroom/student/JoinPages";
import { Page } from "@/components/ui/Page";
import { presenceOf } from "@/lib/server/accounts/presence";
import { anyone } from "@/lib/server/authority";
import { rosterColumnsOf } from "@/lib/server/classes/enrolments";
import { classWithKey, NO_LONGER_VALID, obstacleToJoining } from "@/lib/server/classes/joining";

export const metadata: Metadata = { title: "Join" };

export default guarded(anyone, async (visit, { key }: Address<"key">) => {
  const found = await classWithKey(visit.db, key);
  if (!found) return <Page title="This link does not work" lead={NO_LONGER_VALID} />;
  return (
    <JoinPage
      kind={found.kind}
      classId={found.id}
      className={found.name}
      joinKey={key}
      hasRoster={rosterColumnsOf(found).length > 0}
      obstacle={await obstacleToJoining(visit, found)}
      presence={await presenceOf(visit)}
    />
  );
});
