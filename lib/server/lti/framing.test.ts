import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { pagePolicy } from "@/security-policy.mjs";
import { emptyDatabase } from "../school.testing";
import { framedBy, Framing } from "./framing";
import { addPlatform } from "./platforms";

const CANVAS = {
  name: "Canvas",
  product: "canvas",
  issuer: "https://issuer.example",
  clientId: "1",
  authorizationUrl: "https://sso.example/authorize",
  tokenUrl: "https://sso.example/token",
  keySetUrl: "https://sso.example/jwks",
  deploymentIds: [],
  sites: ["https://school.example"],
};

/** Gives a function that fetches a path's headers. */
async function serve(openDb, ownHeaders = {}) {
  const framing = new Framing(openDb);
  const server = createServer(async (request, response) => {
    await framing.prepare(request, response);
    const headers = { "Content-Security-Policy": pagePolicy(), ...ownHeaders };
    response.setHeaders(new Headers(headers)).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return async (path) => {
    const request = get({ host: "127.0.0.1", port: server.address().port, path, agent: false });
    const [{ headers }] = await once(request, "response");
    return { policy: headers["content-security-policy"], headers };
  };
}

const emptyDb = async () => (await (await emptyDatabase("SQLite"))()).db;

test("an LMS may frame the pages from when it is registered until it is removed", async () => {
  const db = await emptyDb();
  const ask = await serve(async () => db);
  expect((await ask("/lessons/anatomy")).policy).toBe(pagePolicy());

  await addPlatform(db, CANVAS);
  expect((await ask("/lessons/anatomy")).policy).toBe(`${pagePolicy()} https://school.example`);
  expect((await ask("/lti/launch")).policy).toContain(
    "form-action 'self' https://school.example https://sso.example;",
  );
  for (const path of ["/admin", "/admin/x?y", "/lab", "/%61dmin", "//lab", "/x/../lab", "/%"])
    expect((await ask(path)).policy, path).toBe(pagePolicy());

  await db.deleteFrom("ltiPlatform").execute();
  expect((await ask("/lessons/anatomy")).policy).toBe(pagePolicy());
});

test("a route allows more for its own response, and only plain origins", async () => {
  const db = await emptyDb();
  const sites = ["https://lms.example/return?a=b", "https://a;b.example", "javascript:1"];
  const ask = await serve(async () => db, framedBy(sites));
  const { policy, headers } = await ask("/lti/launch");
  expect(policy).toMatch(/form-action 'self'; frame-ancestors 'self' https:\/\/lms.example$/);
  expect(headers).not.toHaveProperty("toolwright-framed-by");
});

test.each([
  ["fails", () => Promise.reject(new Error("down"))],
  ["hangs", () => new Promise(() => undefined)],
])("when the database %s, pages get the last sites and do not each ask it", async (_, broken) => {
  const db = await emptyDb();
  await addPlatform(db, CANVAS);
  const openDb = vi.fn(broken).mockResolvedValueOnce(db);
  const ask = await serve(openDb);
  for (let page = 0; page < 4; page++)
    expect((await ask("/")).policy).toContain("https://school.example");
  expect(openDb).toHaveBeenCalledTimes(2);
});
