/** The LMSs that are registered. LTI calls each a platform. */
import { uniq } from "es-toolkit";
import type { Db, Row } from "../db/tables";
import { idOrNone } from "../fields";
import { newId } from "../ids";
import { refuse } from "../refusal";

export type Platform = Row<"ltiPlatform">;

export type PlatformValues = Omit<Platform, "id" | "createdAt" | "sites" | "audience"> & {
  deploymentIds: string[];
  /** The origins that may frame the pages. The issuer's, if none is given. */
  sites?: string[];
  audience?: string | null;
};

const REGISTERED = "An LMS with this issuer and client ID is already registered.";

export const sitesOf = ({ sites }: Pick<Platform, "sites">): string[] => JSON.parse(sites);

export function allPlatforms(db: Db): Promise<Platform[]> {
  return db.selectFrom("ltiPlatform").selectAll().orderBy("createdAt").orderBy("id").execute();
}

export function platformWithId(db: Db, id: unknown): Promise<Platform | undefined> {
  return db.selectFrom("ltiPlatform").selectAll().where("id", "=", idOrNone(id)).executeTakeFirst();
}

function columnsFrom(values: PlatformValues): Omit<Platform, "id" | "createdAt"> {
  const { name, product, issuer, clientId, authorizationUrl, tokenUrl, keySetUrl } = values;
  return {
    ...{ name, product, issuer, clientId, authorizationUrl, tokenUrl, keySetUrl },
    audience: values.audience || null,
    sites: JSON.stringify(uniq(values.sites ?? [new URL(issuer).origin])),
  };
}

async function setDeployments(db: Db, platformId: string, ids: string[]): Promise<void> {
  await db.deleteFrom("ltiDeployment").where("platformId", "=", platformId).execute();
  if (ids.length === 0) return;
  await db
    .insertInto("ltiDeployment")
    .values(uniq(ids).map((deploymentId) => ({ platformId, deploymentId })))
    .execute();
  await db
    .deleteFrom("ltiRefusedDeployment")
    .where("platformId", "=", platformId)
    .where("deploymentId", "in", ids)
    .execute();
}

export function addPlatform(db: Db, values: PlatformValues): Promise<Platform> {
  return db.transaction().execute(async (trx) => {
    const platform = await trx
      .insertInto("ltiPlatform")
      .values({ ...columnsFrom(values), id: newId(), createdAt: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!platform) refuse(REGISTERED, 409);
    await setDeployments(trx, platform.id, values.deploymentIds);
    return platform;
  });
}

export function updatePlatform(db: Db, id: string, values: PlatformValues): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const same = (await allPlatforms(trx)).find(
      ({ issuer, clientId }) => issuer === values.issuer && clientId === values.clientId,
    );
    if (same && same.id !== id) refuse(REGISTERED, 409);
    await trx.updateTable("ltiPlatform").set(columnsFrom(values)).where("id", "=", id).execute();
    await setDeployments(trx, id, values.deploymentIds);
  });
}
