/** LTI Dynamic Registration: the LMS opens a link, and the two servers exchange their values. */
import { z } from "zod";
import { redeem } from "../../accounts/invitations";
import { refuse } from "../../refusal";
import type { Visit } from "../../visit";
import { mayBeNamedBy } from "../addresses";
import { CLAIMS } from "../names";
import { addPlatform, type Platform } from "../platforms";
import { askLms, type LmsRequest, type ServiceError } from "../request";
import { address, identifier } from "./fields";
import { clientRegistration } from "./tool";

/** What the LMS adds to the link. */
export type Initiation = { openid_configuration?: string; registration_token?: string };

const configurationShape = z.object(
  {
    issuer: address("issuer"),
    authorization_endpoint: address("authorization_endpoint"),
    token_endpoint: address("token_endpoint"),
    jwks_uri: address("jwks_uri"),
    registration_endpoint: address("registration_endpoint"),
    authorization_server: identifier("authorization_server").optional().catch(undefined),
    scopes_supported: z.array(z.string()).optional().catch(undefined),
    [CLAIMS.platformConfiguration]: z
      .object({ product_family_code: z.enum(["canvas", "moodle", "other"]) })
      .catch({ product_family_code: "other" }),
  },
  "It is not a JSON object.",
);
type Configuration = z.output<typeof configurationShape>;

const registrationShape = z.object(
  {
    client_id: identifier("client_id"),
    // Where newer versions of Canvas put it.
    deployment_id: identifier("deployment_id").optional().catch(undefined),
    [CLAIMS.toolConfiguration]: z
      .object({ deployment_id: identifier("deployment_id") })
      .optional()
      .catch(undefined),
  },
  "It is not a JSON object.",
);

async function answerTo<Answer>(
  request: LmsRequest,
  shape: z.ZodType<Answer>,
  failure: string,
): Promise<Answer> {
  const { secret } = request;
  const headers = { ...request.headers, ...(secret && { Authorization: `Bearer ${secret}` }) };
  const { body } = await askLms({ ...request, headers }).catch((error: ServiceError) =>
    refuse(`${failure} ${error.message}`, 502),
  );
  const { data, error } = shape.safeParse(body);
  return data ?? refuse(`${failure} Its answer is not valid: ${error?.issues[0]?.message}`, 502);
}

/** Otherwise any site could claim another LMS's issuer, and then sign in as its people. */
function refuseBorrowedIssuer(issuer: string, configurationUrl: string): void {
  const [claimed, source] = [new URL(issuer), new URL(configurationUrl)];
  const folder = claimed.pathname.replace(/\/?$/, "/");
  const isOwn = source.origin === claimed.origin && `${source.pathname}/`.startsWith(folder);
  if (!isOwn || claimed.search || claimed.hash)
    refuse(`The LMS says that its issuer is ${issuer}, but its configuration is not there.`);
}

function refuseUnsafe(site: string, addresses: string[]): void {
  if (!addresses.every((each) => mayBeNamedBy(site, each)))
    refuse("The LMS gave an address that is not a public HTTPS address.");
}

async function configurationOf(site: string, initiation: Initiation): Promise<Configuration> {
  const { openid_configuration: url, registration_token: secret } = initiation;
  if (!url) refuse("This link is for an LMS to open. Paste it into the LMS’s form for new tools.");
  refuseUnsafe(site, [url]);
  const failure = "The LMS’s configuration could not be read.";
  const found = await answerTo({ url, secret }, configurationShape, failure);
  refuseBorrowedIssuer(found.issuer, url);
  refuseUnsafe(site, [found.token_endpoint, found.jwks_uri, found.registration_endpoint]);
  return found;
}

/** With a wrong address it would register, and then no page would show in the LMS. */
function refuseOtherSite({ headers }: Visit, site: string): void {
  const from = URL.parse(headers.get("referer") ?? "")?.origin ?? site;
  if (from !== site)
    refuse(
      `This link was made for ${site}, but it was opened from ${from}. Make one for that address.`,
    );
}

/** A failure leaves the link usable. */
export function registerByLink(
  visit: Visit,
  token: string,
  initiation: Initiation,
): Promise<Platform> {
  return redeem(visit.db, token, ["register"], async ({ label }) => {
    const site = label ?? "";
    if (initiation.openid_configuration) refuseOtherSite(visit, site);
    const found = await configurationOf(site, initiation);
    const product = found[CLAIMS.platformConfiguration].product_family_code;
    const isCanvas = product === "canvas";
    const registered = await answerTo(
      {
        url: found.registration_endpoint,
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(clientRegistration(visit.base, isCanvas, found.scopes_supported)),
        secret: initiation.registration_token,
      },
      registrationShape,
      "The LMS did not accept the registration.",
    );
    const { deployment_id: deploymentId } = registered[CLAIMS.toolConfiguration] ?? registered;
    return addPlatform(visit.db, {
      name: new URL(site).host,
      product,
      sites: [site],
      issuer: found.issuer,
      clientId: registered.client_id,
      deploymentIds: deploymentId ? [deploymentId] : [],
      authorizationUrl: found.authorization_endpoint,
      tokenUrl: found.token_endpoint,
      keySetUrl: found.jwks_uri,
      // Canvas names a bare host here, and documents its token URL as the audience.
      audience: isCanvas ? null : found.authorization_server,
    });
  });
}
