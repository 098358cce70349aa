/**
 * Lets registered LMSs frame the pages. Their policy is fixed when they are built, and Next lets no
 * route replace it, so it is widened here as each response leaves.
 */
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { uniq } from "es-toolkit";
import type { Db } from "../db/tables";
import { allPlatforms, sitesOf } from "./platforms";

/** Addresses, of which only the origins count. `*` is for a page that has nothing to press. */
type Allowed = { formAction?: string[]; frameAncestors?: string[] };

const POLICY = "Content-Security-Policy";
const ALLOWED = "Toolwright-Allowed";

/** A page waits no longer for the database, and then gets the sites that were last read. */
const PATIENCE_MS = 250;
const PAUSE_AFTER_FAILURE_MS = 5000;

const NO_PAGE = /^\/(?:api|_next|workers)\//;
const NEVER_FRAMED = /^\/+(?:admin|lab)\b/i;

/** A host may hold characters such as `;` and `*`, which would change a policy's meaning. */
export const isPlainOrigin = (origin: string): boolean =>
  /^https?:\/\/(?:[\w.-]+|\[::1\])(?::\d+)?$/.test(origin);

function sourcesFor(addresses: string[] = []): string[] {
  if (addresses.includes("*")) return ["*"];
  return uniq(addresses.map((each) => URL.parse(each)?.origin ?? "").filter(isPlainOrigin));
}

/** Headers for a route's response, which may then send a form to these sites or be framed by them. */
export function allowing({ formAction, frameAncestors }: Allowed): Record<string, string> {
  const allowed = {
    formAction: sourcesFor(formAction),
    frameAncestors: sourcesFor(frameAncestors),
  };
  return { [ALLOWED]: JSON.stringify(allowed) };
}

function widened(policy: string, directive: string, addresses: string[]): string {
  const own = `${directive} 'self'`;
  return policy.replace(own, [own, ...sourcesFor(addresses)].join(" "));
}

function widenOnLeaving(response: ServerResponse, byDefault: Required<Allowed>): void {
  const writeHead = response.writeHead.bind(response) as (...given: unknown[]) => ServerResponse;
  response.writeHead = (...given: unknown[]) => {
    const own: Allowed = JSON.parse(String(response.getHeader(ALLOWED) ?? "{}"));
    const { formAction = [], frameAncestors = [] } = own;
    response.removeHeader(ALLOWED);
    let policy = String(response.getHeader(POLICY) ?? "");
    policy = widened(policy, "form-action", [...byDefault.formAction, ...formAction]);
    policy = widened(policy, "frame-ancestors", [...byDefault.frameAncestors, ...frameAncestors]);
    if (policy) response.setHeader(POLICY, policy);
    return writeHead(...given);
  };
}

/** As the router may read it. One that cannot be read has none. */
function pathOf({ url = "" }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(new URL(url.startsWith("/") ? `http://host${url}` : url).pathname);
  } catch {
    return undefined;
  }
}

export class Framing {
  private sites: string[] = [];
  private signInUrls: string[] = [];
  private reading: Promise<unknown> | undefined;

  constructor(private readonly openDb: () => Promise<Db>) {}

  /** Call it before anything is written to the response. */
  async prepare(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    if (path === undefined || NO_PAGE.test(path) || NEVER_FRAMED.test(path)) return;
    const reading = this.refresh();
    const isLti = path.startsWith("/lti/");
    // A browser says what a request is for, except over plain HTTP.
    const mayBeFramed = !/^(?:document|empty)$/.test(String(request.headers["sec-fetch-dest"]));
    if (mayBeFramed || isLti) await reading;
    widenOnLeaving(response, {
      frameAncestors: this.sites,
      // Browsers also hold a form's redirects to the policy, and a login is redirected to the LMS.
      formAction: isLti ? [...this.sites, ...this.signInUrls] : [],
    });
  }

  /** One read at a time, so a database that hangs or fails delays only the first few pages. */
  private refresh(): Promise<unknown> {
    if (this.reading) return this.reading;
    const read = this.read();
    this.reading = Promise.race([read, sleep(PATIENCE_MS, null, { ref: false })]).catch(() => null);
    void read
      .catch(() => sleep(PAUSE_AFTER_FAILURE_MS, null, { ref: false }))
      .then(() => (this.reading = undefined));
    return this.reading;
  }

  private async read(): Promise<void> {
    const platforms = await allPlatforms(await this.openDb());
    this.sites = platforms.flatMap(sitesOf);
    this.signInUrls = platforms.map(({ authorizationUrl }) => authorizationUrl);
  }
}
