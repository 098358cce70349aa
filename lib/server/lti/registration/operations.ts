/** What an administrator does on `/admin`. */
import { invite } from "../../accounts/invitations";
import { operation, type Outcome } from "../../api/operation";
import { administrator } from "../../authority";
import type { Db } from "../../db/tables";
import { id } from "../../fields";
import { noSuch, refuse } from "../../refusal";
import { rotateKeys, withdrawKey } from "../keys";
import { addPlatform, updatePlatform } from "../platforms";
import { identifier, platformFields, site } from "./fields";

const registerPlatform = operation(
  administrator,
  platformFields,
  async ({ db }, values): Promise<Outcome> => {
    await addPlatform(db, values);
    return { said: `${values.name} is registered. It is listed at the top of this page.` };
  },
);

/** People are known by the issuer, so under another one they would lose their work or get another's. */
async function refuseNewIssuer(db: Db, platformId: string, issuer: string): Promise<void> {
  const stored = await db
    .selectFrom("ltiPlatform")
    .leftJoin("ltiCourse", "ltiCourse.platformId", "ltiPlatform.id")
    .select(["issuer", "classId"])
    .where("ltiPlatform.id", "=", platformId)
    .limit(1)
    .executeTakeFirst();
  if (!stored) noSuch("LMS");
  if (stored.classId && stored.issuer !== issuer)
    refuse("The issuer cannot change while classes are linked. Register the LMS again instead.");
}

const editPlatform = operation(
  administrator,
  { platformId: id, ...platformFields },
  async ({ db }, { platformId, ...values }): Promise<Outcome> => {
    await refuseNewIssuer(db, platformId, values.issuer);
    await updatePlatform(db, platformId, values);
    return { said: "Saved." };
  },
);

const removePlatform = operation(administrator, { platformId: id }, async ({ db }, input) => {
  await db.deleteFrom("ltiPlatform").where("id", "=", input.platformId).execute();
});

const refusedDeployment = { platformId: id, deploymentId: identifier("The deployment ID") };
type Deployment = Record<keyof typeof refusedDeployment, string>;

async function takeOffList(db: Db, { platformId, deploymentId }: Deployment): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom("ltiRefusedDeployment")
    .where("platformId", "=", platformId)
    .where("deploymentId", "=", deploymentId)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

const approveDeployment = operation(administrator, refusedDeployment, ({ db }, deployment) =>
  db.transaction().execute(async (trx) => {
    if (!(await takeOffList(trx, deployment)))
      refuse("This deployment is no longer waiting. Reload the page.", 409);
    await trx
      .insertInto("ltiDeployment")
      .values(deployment)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }),
);

const dismissDeployment = operation(
  administrator,
  refusedDeployment,
  async ({ db }, deployment) => {
    await takeOffList(db, deployment);
  },
);

/** A link can make instructors, so one that went to the wrong person must not go on working. */
const invitePlatform = operation(
  administrator,
  { site },
  async ({ db, base, account }, { site: label }): Promise<Outcome> => {
    await db
      .deleteFrom("invitation")
      .where("purpose", "=", "register")
      .where("label", "=", label)
      .execute();
    return {
      link: base + (await invite(db, { purpose: "register", label, invitedBy: account.id })),
    };
  },
);

const rotateSigningKey = operation(administrator, {}, ({ db }) => rotateKeys(db));

const withdrawSigningKey = operation(administrator, { kid: id }, ({ db }, { kid }) =>
  withdrawKey(db, kid),
);

export const REGISTRATION_OPERATIONS = {
  registerPlatform,
  editPlatform,
  removePlatform,
  approveDeployment,
  dismissDeployment,
  invitePlatform,
  rotateSigningKey,
  withdrawSigningKey,
};
