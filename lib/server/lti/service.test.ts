import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CANVAS_RATE_LIMIT, startLms } from "@/e2e/lms";
import { emptyDatabase, setClock } from "../school.testing";
import { publicKeySet } from "./keys";
import { mayBeNamedBy } from "./addresses";
import { MEDIA_TYPES, SCOPES } from "./names";
import { addPlatform } from "./platforms";
import { callService, eachPage } from "./service";

async function connect(mode = "strict") {
  const app = await (await emptyDatabase("SQLite"))();
  const lms = await startLms({ mode, pageSize: 2 });
  onTestFinished(() => lms.stop());
  const keySet = await publicKeySet(app.db);
  const tool = lms.registerTool({ url: "http://127.0.0.1:3000", keySet: () => keySet });
  const course = lms.addCourse();
  const values = { ...lms, name: "LMS", product: "other", clientId: tool.clientId };
  const platform = await addPlatform(app.db, { ...values, deploymentIds: [] });
  const url = `${lms.url}/api/courses/${course.id}/members`;
  const roster = { url, scope: SCOPES.members, type: MEDIA_TYPES.members };
  const call = (more = {}) => callService(app, platform, { ...roster, ...more });
  return {
    ...{ lms, tool, course, url, call },
    failure: (more) => call(more).catch((error) => error),
    calls: (service) => lms.requests.filter((each) => each.service === service),
    async pages() {
      const bodies = [];
      for await (const body of eachPage(app, platform, roster)) bodies.push(body);
      return bodies;
    },
  };
}

test.each(["strict", "canvas", "moodle"])("reads every page from %s", async (mode) => {
  const { lms, course, pages, calls } = await connect(mode);
  for (const name of "ABCDE") lms.addMember(course, { name, role: "student" });
  expect((await pages()).map(({ members }) => members.length)).toEqual([2, 2, 1]);
  expect(calls("token")).toHaveLength(1);
  for (const { headers } of lms.requests) expect(headers["user-agent"]).toMatch(/^Toolwright\//);
});

describe("a token", () => {
  test("is shared by calls of one scope, and replaced once when it is refused or old", async () => {
    setClock("2027-03-01T09:00Z");
    const { lms, url, call, calls } = await connect();
    const several = () => Promise.all([call(), call(), call()]);
    await several();
    expect(calls("token")).toHaveLength(1);
    lms.revokeTokens();
    await several();
    expect(calls("token")).toHaveLength(2);

    vi.setSystemTime(Date.now() + 59 * 60_000);
    await several();
    expect(calls("token")).toHaveLength(3);
    const lineItems = url.replace("members", "lineitems");
    await call({ url: lineItems, scope: SCOPES.lineItem, type: MEDIA_TYPES.lineItems });
    expect(calls("token")).toHaveLength(4);
  });

  test("that is refused twice ends the call", async () => {
    const { lms, failure, calls } = await connect();
    lms.failNext("roster", { status: 401, times: Infinity });
    expect(await failure()).toMatchObject({ status: 401 });
    expect(calls("roster")).toHaveLength(2);
  });

  test("that is not granted is a 401 with the LMS's reason, and is asked for again", async () => {
    const { tool, call, failure } = await connect();
    const { scopes } = tool;
    tool.scopes = [];
    expect(await failure()).toMatchObject({
      status: 401,
      message: expect.stringMatching(/did not give Toolwright access.*does not have this scope/),
    });
    tool.scopes = scopes;
    expect((await call()).status).toBe(200);
  });

  test("is never in an error, and follows no redirect", async () => {
    const { lms, url, call, failure, calls } = await connect();
    await call();
    const { authorization } = calls("roster")[0].headers;
    lms.failNext("roster", { status: 400, body: `Bad header ${authorization}` });
    expect((await failure()).message).toBe("The LMS answered 400: “Bad header Bearer [token]”.");
    lms.failNext("roster", { status: 307, headers: { location: url } });
    expect((await failure()).message).toContain("redirect");
    expect(calls("roster")).toHaveLength(3);
  });
});

test("a failure has the LMS's own words, and says how long to wait", async () => {
  const { lms, failure } = await connect();
  const inAnHour = new Date(Date.now() + 2 * 3600_000).toUTCString();
  const replies = [
    [
      { status: 422, body: '{"errors":{"type":"x","message":"No\\nstudent"}}' },
      { reason: "No student" },
    ],
    [{ status: 400, body: '{"errors":[{"message":"Too old"}]}' }, { reason: "Too old" }],
    [{ status: 409, body: '{"status":409,"reason":"Earlier"}' }, { reason: "Earlier" }],
    [{ status: 502, body: "<html><h1>Oops</h1>" }, { reason: "Bad Gateway" }],
    [{ status: 500, body: "x".repeat(9999) }, { reason: "x".repeat(200) }],
    [
      { status: 403, body: "No" },
      { status: 403, retryAfterSeconds: undefined },
    ],
    [CANVAS_RATE_LIMIT, { status: 429, retryAfterSeconds: 60 }],
    [
      { status: 429, headers: { "retry-after": "30" } },
      { status: 429, retryAfterSeconds: 30 },
    ],
    [{ status: 503, headers: { "retry-after": inAnHour } }, { retryAfterSeconds: 3600 }],
    [
      { status: 200, body: " ".repeat(17 * 2 ** 20) },
      { message: expect.stringContaining("16 MB") },
    ],
    [{ losesReply: true }, { message: expect.stringContaining("could not be reached") }],
  ];
  for (const [reply, error] of replies) {
    lms.failNext("roster", reply);
    expect(await failure()).toMatchObject(error);
  }
  lms.hangNext("roster");
  expect((await failure({ deadlineMs: 50 })).message).toContain("did not answer in time");
});

test("pages that loop or lead to another site end in an error", async () => {
  const { lms, url, pages } = await connect("canvas");
  const leadTo = (next) =>
    lms.failNext("roster", { status: 200, headers: { link: `<${next}>; rel="next"` } });
  leadTo(url);
  await expect(pages()).rejects.toThrow("does not end");
  leadTo(url.replace(lms.url, lms.issuer));
  await expect(pages()).rejects.toThrow("another site");
});

test.each([
  ["https://lms.example", "https://other.example/a", true],
  ["https://lms.example", "http://lms.example/a", false],
  ["https://lms.example", "https://name:secret@lms.example/a", false],
  ["https://lms.example", "http://127.0.0.1:8080/", false],
  ["https://lms.example", "https://localhost/", false],
  ["https://lms.example", "file:///a", false],
  ["http://localhost:1", "http://127.0.0.1:2/", true],
  ["http://localhost:1", "http://127.0.0.1.example/", false],
])("the LMS at %s may name %s: %s", (lms, address, may) => {
  expect(mayBeNamedBy(lms, address)).toBe(may);
});
