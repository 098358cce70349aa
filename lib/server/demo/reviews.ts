import { BLANK_REVIEW, type ReviewDraft } from "../../review/draft";
import { DEFAULT_TERMS } from "../../review/usual-terms";
import type { Caller } from "../api/caller";
import type { App } from "../app";
import { assignmentsOf } from "../assignments/assignment";
import type { ReviewTerms } from "../review/terms";

export const WORKSHOP = "calendar-event";

export const DEMO_TERMS: ReviewTerms = { ...DEFAULT_TERMS, exercise: WORKSHOP };

const TOOL = {
  name: "create_calendar_event",
  description:
    "Adds an event to the user's calendar and returns its id. Use it when the user wants to schedule something. Do not use it to move an existing event.",
  parameters: {
    type: "object",
    properties: {
      title: { type: "string", description: "Shown in the calendar, such as Dentist." },
      start: { type: "string", description: "When it begins." },
      minutes: { type: "integer", description: "Length in minutes, such as 30." },
      visibility: {
        type: "string",
        enum: ["public", "private"],
        description: "Who may see the details. Omit for public.",
      },
    },
    required: ["title", "start"],
  },
};

const REQUESTS = [
  { text: "Put lunch with the team in for Friday at noon.", tool: TOOL.name },
  { text: "Remind me to water the plants tonight.", tool: "" },
];

function reviewBy(index: number): ReviewDraft {
  const isStrict = index % 4 === 1;
  return {
    ...BLANK_REVIEW,
    request: "Book the dentist for next Tuesday afternoon.",
    consequence: "The model passes the words on as they are, and the calendar cannot read them.",
    call: '{"title": "Dentist", "start": "next Tuesday afternoon"}',
    parameter: "0.start",
    wording: "ISO 8601 with the user's UTC offset, such as 2027-03-05T14:00:00+01:00.",
    scores: { choosing: isStrict ? 2 : 4, filling: isStrict ? 1 : 3, refusing: isStrict ? 1 : 2 },
    predictions: { 0: TOOL.name, 1: index % 2 === 0 ? "" : TOOL.name },
  };
}

/** Everybody shares, the first student gives one review and most give two. */
export async function reviewEachOther(
  { db }: App,
  classId: string,
  browsers: Caller[],
): Promise<void> {
  const roundId = (await assignmentsOf(db, classId)).find(({ round }) => round)?.round?.id ?? "";
  const copy = { text: JSON.stringify(TOOL, null, 2), requests: REQUESTS };
  for (const browser of browsers) await browser.call("shareVersion", { classId, roundId, copy });
  for (const reviewers of [browsers, browsers.slice(1, -1)]) {
    for (const browser of reviewers) {
      const { reviewId = "" } = await browser.call("takeReview", {
        classId,
        roundId,
        takesStock: true,
      });
      await browser.call("submitReview", {
        classId,
        reviewId,
        draft: reviewBy(browsers.indexOf(browser)),
      });
    }
  }
}
