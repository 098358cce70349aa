import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { draftBaseOf, fromFragment, swapFormOf, toFragment } from "./swap";

const swap = {
  definition: '{"name": "서울"}',
  review: { request: "a", consequence: "b", parameter: "c", wording: "<b>" },
};
const packed = (value) => `v1.${deflateSync(JSON.stringify(value)).toString("base64url")}`;

test("format 1 is deflated JSON in base64url", async () => {
  expect(await fromFragment(packed(swap))).toEqual(swap);
});

test("a review that version 0.1.0 began is found under the same name, and goes on", () => {
  expect(swapFormOf(swap)).toBe("swap:1izijr8");
  expect(draftBaseOf({ answer: swap.review })).toMatchObject({ ...swap.review, foundMisuse: true });
});

test("a link survives being wrapped by a mail program and ending a sentence", async () => {
  const fragment = await toFragment(swap);
  expect(await fromFragment(`#${fragment.slice(0, 30)}%0D%0A${fragment.slice(30)}).`)).toEqual(
    swap,
  );
});

test.each([
  ["damaged", packed(swap).slice(0, -9)],
  ["damaged", packed({ definition: 7 })],
  ["limit of 256 kB", packed({ definition: "x".repeat(5_000_000) })],
  ["newer Toolwright", "v2.abc"],
])("a bad link is refused as %s", async (message, fragment) => {
  await expect(fromFragment(fragment)).rejects.toThrow(message);
});
