/** A deployment is one installation of a registration. Canvas names most only in a launch. */
import type { Db } from "../db/tables";
import { oneLine } from "../fields";
import type { Platform } from "./platforms";

export const MAX_ID_LENGTH = 255;
const MAX_REFUSED = 20;

/** Keeps the latest few, so that launches cannot fill the administrator's page. */
async function noteRefusal(
  db: Db,
  platformId: string,
  deploymentId: string,
  courseTitle: string,
): Promise<void> {
  const seen = { courseTitle: oneLine(courseTitle.slice(0, 200)), refusedAt: Date.now() };
  await db
    .insertInto("ltiRefusedDeployment")
    .values({ platformId, deploymentId, ...seen })
    .onConflict((conflict) => conflict.columns(["platformId", "deploymentId"]).doUpdateSet(seen))
    .execute();
  const latest = db
    .selectFrom("ltiRefusedDeployment")
    .select("deploymentId")
    .where("platformId", "=", platformId)
    .orderBy("refusedAt", "desc")
    .limit(MAX_REFUSED);
  await db
    .deleteFrom("ltiRefusedDeployment")
    .where("platformId", "=", platformId)
    .where("deploymentId", "not in", latest)
    .execute();
}

/**
 * Ask only for a launch whose signature, audience and nonce are right: a deployment that is not
 * admitted is listed for the administrator to approve.
 */
export async function admitsDeployment(
  db: Db,
  { id: platformId }: Platform,
  deploymentId: string,
  courseTitle = "",
): Promise<boolean> {
  if (deploymentId.length > MAX_ID_LENGTH || deploymentId !== oneLine(deploymentId)) return false;
  const known = await db
    .selectFrom("ltiDeployment")
    .select("deploymentId")
    .where("platformId", "=", platformId)
    .where("deploymentId", "=", deploymentId)
    .executeTakeFirst();
  if (!known) await noteRefusal(db, platformId, deploymentId, courseTitle);
  return known !== undefined;
}
