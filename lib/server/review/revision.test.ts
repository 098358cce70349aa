import { describe, expect, test } from "vitest";
import { testsAmong } from "../../review/call-tests";
import { emptyDatabase } from "../school.testing";
import { openCircle, openRound, scored } from "./round.testing";

const tool = (name, description, properties) => ({
  name,
  description,
  parameters: { type: "object", properties, required: Object.keys(properties) },
});
const TEXT = { type: "string" };
const SEARCH = tool("search_orders", "Finds orders by words.", { query: TEXT });
const CANCEL = tool("cancel_order", "Stops an order that has not shipped.", { order_id: TEXT });
const refund = (amount, name = "refund_order") =>
  tool(name, "Pays money back for an order.", {
    order_id: TEXT,
    amount: { type: "number", ...amount },
  });
const CALL = { callTool: "refund_order", call: '{"order_id": "A1", "amount": -50}' };

const PLACES = {
  async "a class"() {
    const { enter } = await openRound("SQLite");
    const [author, reviewer] = [await enter("Ada", null), await enter("Bo")];
    return { author, reviewer };
  },
  async "a circle"() {
    const { creator, join } = await openCircle(await (await emptyDatabase("SQLite"))(), "");
    return { author: creator, reviewer: await join("Bo") };
  },
};

/** The call's point, once it is known that author and reviewer are shown the same. */
async function callPointOf({ author, reviewer }) {
  const [point] = (await reviewer.view()).given[0].afterwards.points;
  expect((await author.view()).exchange.reviews[0].points[0]).toEqual(point);
  return point;
}

describe.each(Object.keys(PLACES))("in %s", (place) => {
  test("a reviewer is shown the answer, the revision and what it does with their call", async () => {
    const { author, reviewer } = await PLACES[place]();
    await author.share([SEARCH, refund({})]);
    const reviewId = await reviewer.review(scored(2, CALL));
    expect((await callPointOf({ author, reviewer })).latest).toBeUndefined();

    const pulses = new Set();
    for (const step of [
      () => undefined,
      () => author.act("respondToPoint", { reviewId, point: "misuse", verdict: "accepted" }),
      () => author.act("respondToPoint", { reviewId, point: "misuse", isHelpful: true }),
      () => author.share([SEARCH, refund({ minimum: 1 })]),
    ]) {
      await step();
      pulses.add((await reviewer.act("reviewPulse")).pulse);
    }
    expect(pulses.size).toBe(4);
    const { pulse, given } = await reviewer.view();
    expect([...pulses].at(-1)).toBe(pulse);
    expect(given[0].afterwards.revision).toMatchObject({ reviewed: 1, number: 2 });
    expect((await callPointOf({ author, reviewer })).latest.verdict).toBe("refused");
    for (const reader of [author, reviewer])
      expect((await reader.act("exportExchange")).content).toMatch(
        /latest version:\*\* refuses it: `amount` must[^]*\+.*"minimum": 1/,
      );
  });
});

test("a call follows its tool through renamings, and is not tried on another", async () => {
  const pair = await PLACES["a circle"]();
  await pair.author.share([SEARCH, refund({}), CANCEL]);
  await pair.reviewer.review(
    scored(2, {
      ...CALL,
      foundParameter: true,
      parameter: "1.amount",
      wording: "In euros, such as 12.50.",
    }),
  );
  await pair.author.share([refund({}, "pay_back"), { ...SEARCH, name: "find" }, CANCEL]);
  await pair.author.share([refund({ minimum: 1 }, "issue_refund"), CANCEL]);
  const renamed = await callPointOf(pair);
  expect(renamed.latest).toMatchObject({ tool: "issue_refund", verdict: "refused" });
  expect(testsAmong([renamed])).toMatchObject([{ tool: "issue_refund" }]);
  expect((await pair.author.view()).exchange.reviews[0].points[1].rewording.tool).toBe(
    "issue_refund",
  );

  await pair.author.share(CANCEL);
  expect((await callPointOf(pair)).latest).toMatchObject({
    verdict: "unknown",
    reason: "No tool is named `issue_refund` now.",
  });
});

test("a request follows a renamed tool, and one for a removed tool is refused", async () => {
  const { author } = await PLACES["a circle"]();
  const requests = [
    { text: "Find my shoes", tool: "search_orders" },
    { text: "I want my money", tool: "refund_order" },
  ];
  await expect(author.share(SEARCH, requests)).rejects.toThrow("A request expects refund_order");
  await author.share([SEARCH, refund({})], requests);
  await expect(author.share(SEARCH, requests)).rejects.toThrow("A request expects refund_order");
  await author.share([SEARCH, refund({}, "pay_back")], requests);
  await author.share([SEARCH, refund({ minimum: 1 }, "pay_back")], requests);
  const { versions } = (await author.view()).exchange;
  expect(versions.map((version) => version.requests[1].tool)).toEqual([
    "refund_order",
    "pay_back",
    "pay_back",
  ]);
});
