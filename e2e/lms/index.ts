/**
 * A stand-in LMS, written from the LTI 1.3 specifications and from Canvas's and Moodle's source.
 * It shares no code with the tool, so that one mistake cannot be on both sides.
 *
 *     const lms = await startLms({ mode: "moodle" });
 *     const tool = lms.registerTool({ url: "http://127.0.0.1:3000" });
 *     const course = lms.addCourse();
 *     const member = lms.addMember(course, { name: "Ada Obi", role: "student" });
 *     const login = lms.beginLaunch({ member });   // Post this to the tool, which redirects.
 *     const launch = lms.authorize(location);      // Post this to the tool.
 *     await lms.stop();
 *
 * Records are plain objects (school.ts), and a test changes them directly:
 * `member.status = "Deleted"`, `course.isPublished = false`, `tool.scopes = []`.
 * In canvas mode, a line item from deep linking needs `isPublished = true` before it takes scores.
 * The gradebook is `course.lineItems`, and a cell is `lineItem.results.get(member.id)`.
 */
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { receiveSelection } from "./deep-linking";
import type { Reply } from "./http";
import { authorize, beginLaunch, signLaunch, type Form, type Launch } from "./launch";
import { MODES, type ModeName } from "./modes";
import { addressOf } from "./pages";
import { beginRegistration } from "./registration";
import { routeOf, type Service } from "./routes";
import { School } from "./school";

export { readJwt } from "./jwt";
export { claim, deepLinkingClaim, GRADES_CLAIM, ROLES, ROSTER_CLAIM, SCOPES, TYPES } from "./names";
export type { Course, LineItem, Link, Member, Tool } from "./school";

export interface Options {
  mode?: ModeName;
  /** To a browser, `localhost` is another site than 127.0.0.1. */
  hostname?: "127.0.0.1" | "localhost";
  port?: number;
  /** Of the roster, line items and results. */
  pageSize?: number;
  /** Sends no names, emails or student numbers. */
  withholdsNames?: boolean;
  /** As newer Canvas, which names a deployment in its answer to a registration. */
  deploysOnRegistering?: boolean;
  now?: () => number;
}

/** Canvas, app/middleware/request_throttle.rb, answers 403 where others answer 429. */
export const CANVAS_RATE_LIMIT: Reply = {
  status: 403,
  headers: { "content-type": "text/plain", "x-rate-limit-remaining": "0.0" },
  body: "403 Forbidden (Rate Limit Exceeded)\n",
};

interface Fault extends Partial<Reply> {
  /** How many calls fail. `Infinity` lasts until `recover()`. */
  times?: number;
  /** How many calls succeed first. */
  after?: number;
  /** The LMS does the work, and then the connection breaks before the reply. */
  losesReply?: boolean;
  /** The call waits for this, and is then answered as usual. */
  until?: Promise<void>;
}

export type Lms = Awaited<ReturnType<typeof startLms>>;

export async function startLms({
  mode = "strict",
  hostname = "127.0.0.1",
  port = 0,
  pageSize = 50,
  withholdsNames = false,
  deploysOnRegistering = false,
  now = () => Date.now(),
}: Options = {}) {
  const servers: Server[] = [];
  async function listen(port: number) {
    const server = createServer(serve).listen(port, "127.0.0.1");
    servers.push(server);
    await once(server, "listening");
    return `http://${hostname}:${(server.address() as AddressInfo).port}`;
  }
  const url = await listen(port);
  const issuer = MODES[mode].hasSeparateIssuer ? await listen(port && port + 1) : url;
  const school = new School(mode, url, issuer, {
    pageSize,
    withholdsNames,
    deploysOnRegistering,
    now,
  });
  const faults = new Map<Service, Fault>();
  const requests = [];

  function faultIn(service: Service) {
    const fault = faults.get(service);
    if (!fault || fault.after-- > 0) return undefined;
    if (--fault.times === 0) faults.delete(service);
    return fault;
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const { method, headers } = request;
    const body = await text(request).catch(() => "");
    const call = { method, headers, body, url: new URL(request.url, `http://${headers.host}`) };
    const { service, answer } = routeOf(school, call);
    const logged = { service, ...call, status: undefined, reply: undefined };
    if (service) requests.push(logged);

    const fault = faultIn(service);
    await fault?.until;
    const reply = fault?.status ? fault : await answer();
    Object.assign(logged, { status: reply.status, reply: reply.body });
    if (fault?.losesReply) response.destroy();
    else response.writeHead(reply.status, reply.headers).end(reply.body);
  }

  const failNext = (service: Service, fault: Fault = { status: 503 }) =>
    void faults.set(service, { times: 1, after: 0, ...fault });

  return {
    mode,
    /** Where its pages and services are, and so the origin that frames the tool. */
    url,
    issuer,
    /** `authorizationUrl`, `tokenUrl` and `keySetUrl`. */
    ...school.endpoints,
    /** The options from `pageSize` on, which a test may change. */
    settings: school.settings,
    tools: school.tools,
    courses: school.courses,
    /** The scores that were accepted, as sent, each with its `lineItem` address. */
    scores: school.scores,
    /** Every call to a service: `service`, `method`, `url`, `headers`, `body`, `status`, `reply`. */
    requests,

    /** Takes the tool's `url`, and `keySet: () => ({ keys })` if no server answers there. */
    registerTool: school.addTool.bind(school),
    /** Gives `openid_configuration` and `registration_token`. The tool appears in `tools`. */
    beginRegistration: () => beginRegistration(school),
    /** The course uses the tool that was registered last, unless it is given a `tool`. */
    addCourse: school.addCourse.bind(school),
    /** Give the `id` of another course's member to put one person in both. */
    addMember: school.addMember.bind(school),
    addLink: school.addLink.bind(school),
    /** With `resourceLinkId: link.id`, launches of that link name the line item. */
    addLineItem: school.addLineItem.bind(school),
    deleteLineItem: school.deleteLineItem.bind(school),

    /** The form that starts a launch at the tool's login address. */
    beginLaunch: (launch: Launch) => beginLaunch(school, launch),
    /** Takes the address that the login redirected to, and gives the form with the `id_token`. */
    authorize: (location: string | URL) =>
      authorize(school, Object.fromEntries(new URL(location).searchParams)),
    /** The page that starts this launch in a browser. */
    pageOf: (launch: Launch) => addressOf(school, launch),
    /** An `id_token` with no login before it. */
    signLaunch: (launch: Launch & { nonce: string }) => signLaunch(school, launch),
    /** Takes the tool's deep-linking response, and gives the links that were made from it. */
    async returnContent({ url, fields }: Form) {
      const id = new URL(url).pathname.split("/").at(-1);
      return (await receiveSelection(school, id, fields.JWT)).links;
    },

    keySet: () => school.keySet(),
    /** Signs with a new key from now on. `{ keepsOld: false }` also withdraws the others. */
    rotateKey(options?: { keepsOld: boolean }) {
      school.keySet();
      school.rotateKey(options);
    },
    revokeTokens: () => school.accessTokens.clear(),

    /** For example `failNext("scores", { status: 429, headers: { "retry-after": "30" } })`. */
    failNext,
    /** The next calls get no answer until the function that this returns is called. */
    hangNext(service: Service, { times = 1, after = 0 } = {}) {
      let release: () => void;
      failNext(service, { times, after, until: new Promise((resolve) => (release = resolve)) });
      return release;
    },
    recover: () => faults.clear(),

    async stop() {
      for (const server of servers) {
        const closed = new Promise((resolve) => server.close(resolve));
        server.closeAllConnections();
        await closed;
      }
    },
  };
}
