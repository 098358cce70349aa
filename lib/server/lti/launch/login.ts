/** The first step of a launch, in which the LMS names itself and the browser is sent back to it. */
import { z } from "zod";
import type { Db } from "../../db/tables";
import type { Visit } from "../../visit";
import { allPlatforms, type Platform } from "../platforms";
import { fail, NotRegistered } from "./failure";
import { beginLogin, beginLoginWithoutCookie } from "./state";

const loginRequest = z.object({
  iss: z.string().max(500),
  login_hint: z.string().max(2000),
  target_link_uri: z.string().max(2000).optional(),
  lti_message_hint: z.string().max(8000).optional(),
  client_id: z.string().max(255).optional(),
  lti_deployment_id: z.string().max(255).optional(),
});

export type LoginRequest = { platform: Platform; fields: z.output<typeof loginRequest> };

export function refuseOtherTarget({ base }: Visit, target: string | undefined): void {
  if (target !== undefined && URL.parse(target)?.origin !== base)
    fail(
      `The link’s target_link_uri is not on this server, which is ${base}. If that address is wrong, the server needs PUBLIC_URL.`,
      400,
    );
}

/** Many schools share Canvas's issuer, and an LMS need not say which registration it means. */
async function platformFor(db: Db, fields: LoginRequest["fields"]): Promise<Platform> {
  const { iss, client_id: clientId, lti_deployment_id: deploymentId } = fields;
  const named = (await allPlatforms(db)).filter(
    (each) => each.issuer === iss && (!clientId || each.clientId === clientId),
  );
  const [first, second] = named;
  if (!first)
    throw new NotRegistered(
      `No LMS is registered here with the issuer ${iss}${clientId ? ` and the client id ${clientId}` : ""}.`,
    );
  if (!second) return first;
  const deployments = await db.selectFrom("ltiDeployment").selectAll().execute();
  const [deployed, another] = named.filter(({ id }) =>
    deployments.some((each) => each.platformId === id && each.deploymentId === deploymentId),
  );
  if (deployed && !another) return deployed;
  return fail(`The issuer ${iss} has several registrations here, and sent no client_id.`, 400);
}

export async function readLogin(visit: Visit, sent: Record<string, string>): Promise<LoginRequest> {
  const { data: fields, error } = loginRequest.safeParse(sent);
  if (error)
    fail(
      `The login’s ${error.issues[0]?.path.join()} is missing or too long.`,
      400,
      "This address is only for an LMS. Open Toolwright from your course.",
    );
  const platform = await platformFor(visit.db, fields);
  refuseOtherTarget(visit, fields.target_link_uri);
  return { platform, fields };
}

/** The address at which the LMS signs the launch. */
export function authorizationUrl(
  visit: Visit,
  { platform, fields }: LoginRequest,
  { keepsCookies }: { keepsCookies: boolean },
): string {
  const { state, nonce } = keepsCookies
    ? beginLogin(visit, platform.id)
    : beginLoginWithoutCookie(platform.id);
  const url = new URL(platform.authorizationUrl);
  const query = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: platform.clientId,
    redirect_uri: `${visit.base}/lti/launch`,
    login_hint: fields.login_hint,
    lti_message_hint: fields.lti_message_hint,
    state,
    nonce,
  };
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, value);
  return url.href;
}
