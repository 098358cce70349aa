/**
 * Lets registered LMSs frame the pages. Their policy is fixed when they are built, and Next lets no
 * route replace it, so it is widened here as each response leaves.
 */
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { uniq } from "es-toolkit";
import type { Db } from "../db/tables";
import { allPlatforms, sitesOf } from "./platforms";

/** Addresses, of which only the origins count. */
type Allowed = { formAction: string[]; frameAncestors: string[] };

const POLICY = "Content-Security-Policy";
const FRAMED_BY = "Toolwright-Framed-By";

/** A page waits no longer for the database, and then gets the sites that were last read. */
const PATIENCE_MS = 250;
const PAUSE_AFTER_FAILURE_MS = 5000;

const NO_PAGE = /^\/(?:api|_next|workers)\//;
const NEVER_FRAMED = /^\/+(?:admin|lab)\b/i;

/** A host may hold characters such as `;` and `*`, which would change a policy's meaning. */
export const isPlainOrigin = (origin: string): boolean =>
  /^https?:\/\/(?:[\w.-]+|\[::1\])(?::\d+)?$/.test(origin);

function sourcesFor(addresses: string[]): string[] {
  if (addresses.includes("*")) return ["*"];
  return uniq(addresses.map((each) => URL.parse(each)?.origin ?? "").filter(isPlainOrigin));
}

/** Headers for a response that these sites may frame too. `*` is for a page that has only text. */
export const framedBy = (sites: string[]): Record<string, string> => ({
  [FRAMED_BY]: sourcesFor(sites).join(" "),
});

function widened(policy: string, directive: string, addresses: string[]): string {
  const own = `${directive} 'self'`;
  return policy.replace(own, [own, ...sourcesFor(addresses)].join(" "));
}

function widenOnLeaving(response: ServerResponse, { formAction, frameAncestors }: Allowed): void {
  const writeHead = response.writeHead.bind(response) as (...given: unknown[]) => ServerResponse;
  response.writeHead = (...given: unknown[]) => {
    const more = String(response.getHeader(FRAMED_BY) ?? "").split(" ");
    response.removeHeader(FRAMED_BY);
    let policy = String(response.getHeader(POLICY) ?? "");
    policy = widened(policy, "form-action", formAction);
    policy = widened(policy, "frame-ancestors", [...frameAncestors, ...more]);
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
