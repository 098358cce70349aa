import { grantToken } from "./access";
import { json, Refusal, type Call, type Reply } from "./http";
import * as lineItems from "./line-items";
import * as pages from "./pages";
import { describePlatform, register } from "./registration";
import { listMembers } from "./roster";
import type { School } from "./school";
import { listResults, receiveScore } from "./scores";

export type Service =
  "keys" | "token" | "lineItems" | "scores" | "results" | "roster" | "registration";

type Handler = (school: School, call: Call, ...parameters: string[]) => Reply | Promise<Reply>;

const ITEMS = "/api/courses/*/lineitems";

const ROUTES: [string, Handler, Service?][] = [
  ["GET /jwks", (school) => json(school.keySet()), "keys"],
  ["POST /token", grantToken, "token"],
  ["GET /openid-configuration", describePlatform, "registration"],
  ["POST /registrations", register, "registration"],
  ["GET /api/courses/*/members", listMembers, "roster"],
  [`GET ${ITEMS}`, lineItems.listLineItems, "lineItems"],
  [`POST ${ITEMS}`, lineItems.createLineItem, "lineItems"],
  [`GET ${ITEMS}/*`, lineItems.readLineItem, "lineItems"],
  [`PUT ${ITEMS}/*`, lineItems.updateLineItem, "lineItems"],
  [`DELETE ${ITEMS}/*`, lineItems.deleteLineItem, "lineItems"],
  [`POST ${ITEMS}/*/scores`, receiveScore, "scores"],
  [`GET ${ITEMS}/*/results`, listResults, "results"],
  ["GET /", pages.home],
  ["GET /register", pages.registration],
  ["GET /courses/*", pages.course],
  ["GET /courses/*/gradebook", pages.gradebook],
  ["POST /courses/*/publish", pages.publish],
  ["GET /open/*", pages.open],
  ["GET /start/*", pages.start],
  ["GET /authorize", pages.authorization],
  ["POST /authorize", pages.authorization],
  ["POST /selections/*", pages.selection],
];

export function routeOf(school: School, call: Call) {
  for (const [pattern, handler, service] of ROUTES) {
    const expression = new RegExp(`^${pattern.replaceAll("*", "([^/]+)")}$`);
    const match = expression.exec(`${call.method} ${call.url.pathname}`);
    if (!match) continue;
    const answer = async (): Promise<Reply> => {
      try {
        return await handler(school, call, ...match.slice(1));
      } catch (error) {
        return school.mode.refusal(
          error instanceof Refusal ? error : new Refusal(500, error.stack),
        );
      }
    };
    return { service, answer };
  }
  return { answer: async () => school.mode.refusal(new Refusal(404, "No such address")) };
}
