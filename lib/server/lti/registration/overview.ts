/** What `/admin` shows. Of a class it has only the name. */
import { administratorsOf } from "../../accounts/administrators";
import type { SignedIn } from "../../authority";
import type { Db, Row } from "../../db/tables";
import { listKeys, type ListedKey } from "../keys";
import { allPlatforms, sitesOf, type Platform } from "../platforms";
import { toolAddresses, type ToolAddresses } from "./tool";

export type ListedPlatform = Omit<Platform, "sites"> & {
  sites: string[];
  deploymentIds: string[];
  refused: Row<"ltiRefusedDeployment">[];
  classNames: string[];
};

export type Overview = {
  publicUrl: string | undefined;
  tool: ToolAddresses;
  platforms: ListedPlatform[];
  keys: ListedKey[];
  administrators: string[];
};

async function listed(db: Db, platform: Platform): Promise<ListedPlatform> {
  const deployments = await db
    .selectFrom("ltiDeployment")
    .select("deploymentId")
    .where("platformId", "=", platform.id)
    .orderBy("deploymentId")
    .execute();
  const refused = await db
    .selectFrom("ltiRefusedDeployment")
    .selectAll()
    .where("platformId", "=", platform.id)
    .orderBy("refusedAt", "desc")
    .execute();
  const classes = await db
    .selectFrom("ltiCourse")
    .innerJoin("class", "class.id", "ltiCourse.classId")
    .select("class.name")
    .where("platformId", "=", platform.id)
    .orderBy("class.name")
    .execute();
  return {
    ...platform,
    sites: sitesOf(platform),
    deploymentIds: deployments.map(({ deploymentId }) => deploymentId),
    refused,
    classNames: classes.map(({ name }) => name),
  };
}

export async function overviewFor({ db, base, settings }: SignedIn): Promise<Overview> {
  return {
    publicUrl: settings.publicUrl,
    tool: toolAddresses(base),
    platforms: await Promise.all((await allPlatforms(db)).map((each) => listed(db, each))),
    keys: await listKeys(db),
    administrators: (await administratorsOf(db)).map(({ name }) => name),
  };
}
