import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { changedFields } from "../progress/fields";
import { REVIEW_FORM } from "../progress/forms";
import { merge } from "../progress/merge";
import { storedRecord } from "../progress/records";
import { BLANK_REVIEW } from "../review/draft";
import { isRemoved, kept, removed, wasWrittenIn, workshopOf } from "./filing";
import { fromFragment, swapFormOf } from "./swap";

const stored = (name) => JSON.parse(readFileSync(`e2e/stored/0.1.0/${name}`, "utf8"));
const swap = await fromFragment(stored("expected.json").reviewLink.split("#")[1]);
const definitionOf = (...names) => JSON.stringify(names.map((name) => ({ name, parameters: {} })));

test("a link and a record of version 0.1.0 belong to the workshop that they answer", () => {
  const record = stored("progress.json").records.find(({ type }) => type === "review");
  expect([swap, record].map(workshopOf)).toEqual(["calendar-event", "calendar-event"]);
});

test.each([
  [definitionOf("pause", "cancel", "change_plan"), "membership-tools"],
  [definitionOf("", "", ""), "membership-tools"],
  [definitionOf("pauseMembership"), "membership-tools"],
  ["not JSON", "calendar-event"],
])("%s, with no workshop named, belongs to %s", (definition, workshop) => {
  expect(workshopOf({ definition })).toBe(workshop);
  expect(workshopOf({ definition, workshop: "other" })).toBe("other");
});

test("a removed review stays removed when it meets another device's copy, until it is kept again", () => {
  const at = (time, record) => storedRecord.parse({ ...record, v: 1, at: time });
  const filed = at(1, kept(swap));
  const gone = at(2, removed(filed));
  expect([merge(filed, gone), merge(gone, filed)]).toEqual([[gone], [gone]]);
  expect([isRemoved(gone), workshopOf(gone)]).toEqual([true, ""]);
  expect(merge(gone, at(3, kept(swap))).map(workshopOf)).toEqual(["calendar-event"]);
});

test("a review is one's own if one typed a text of it, now or in version 0.1.0", () => {
  const id = swapFormOf(swap);
  const typed = (request) => changedFields(REVIEW_FORM, id, BLANK_REVIEW, { request });
  expect(wasWrittenIn(typed(swap.review.request), swap)).toBe(true);
  expect(wasWrittenIn([{ type: "draft", id, answer: swap.review }], swap)).toBe(true);
  expect(wasWrittenIn(typed("Something else"), swap)).toBe(false);
});
