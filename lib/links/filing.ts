/** Which workshop a review that came by link is kept with. */
import { withFields } from "../progress/fields";
import { REVIEW_FORM } from "../progress/forms";
import type { NewRecord, RecordOf, StoredRecord } from "../progress/records";
import type { ShortReview } from "../review/draft";
import { toolsOf } from "../review/outline";
import { draftBaseOf, idOf, swapFormOf, type Swap } from "./swap";

/** A swap on its way back. */
export type Returned = Swap & { review: ShortReview };

export const isReturned = (swap: Swap): swap is Returned => swap.review !== undefined;

/** A removed review stays stored under this, so that another device does not bring it back. */
const NO_WORKSHOP = "";

/**
 * Version 0.1.0 named no workshop, and had only these two. One asks for three tools for a
 * membership, and the other for a single tool.
 */
export function workshopOf({ definition, workshop }: Swap): string {
  if (workshop !== undefined) return workshop;
  const tools = toolsOf(definition);
  const isSet = tools.length > 1 || tools.some(({ name }) => /member/i.test(name));
  return isSet ? "membership-tools" : "calendar-event";
}

export const kept = (swap: Returned): NewRecord => ({ type: "review", id: idOf(swap), ...swap });

export const removed = (review: RecordOf<"review">): NewRecord => ({
  ...review,
  workshop: NO_WORKSHOP,
});

export const isRemoved = ({ workshop }: RecordOf<"review">): boolean => workshop === NO_WORKSHOP;

/** One text in common is enough, since its writer may have changed the others after making the link. */
export function wasWrittenIn(records: StoredRecord[], swap: Returned): boolean {
  const form = swapFormOf(swap);
  const draft = records.filter((each) => each.type === "draft").find(({ id }) => id === form);
  const own = withFields(REVIEW_FORM, form, draftBaseOf(draft), records);
  const texts = ["request", "consequence", "wording"] as const;
  return texts.some((name) => own[name] !== "" && own[name] === swap.review[name]);
}
