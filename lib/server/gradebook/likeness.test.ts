import { expect, test } from "vitest";
import { groupingKeyOf, namesFor } from "./likeness";

const mine = { tool: "create_event", parameters: ["start_time", "end_time"] };
const theirs = { tool: "addMeeting", parameters: ["startsAt", "endsAt"] };

test.each([
  ["Use it to plan the day.", "use this tool to plan a day"],
  ["Plans meetings, lunches and calls!", "Planning a meeting, lunch and call."],
  ["Don’t use it for the user's old events", "Do not use for user old events."],
  ["Call create_event to plan.", "Call `addMeeting` to plan."],
  ["Needs a start_time first.", "Needs `startsAt` first."],
  ["For changes see update_event.", "For changes see updateEvent."],
  ["For “follow-up” calls.", "For follow up calls."],
  ["Für neue Termine.", "für neue Termine"],
])("%s is like %s", (one, other) => {
  expect(groupingKeyOf(one, mine)).toBe(groupingKeyOf(other, theirs));
});

test.each([
  ["Use it for plans.", "Don't use it for plans."],
  ["It can invite.", "It can't invite."],
  ["With guests.", "Without guests."],
  ["For plans.", "Only for plans."],
  ["For booking, not for moving.", "For moving, not for booking."],
  ["Copies from the diary.", "Copies to the diary."],
  ["Not for scheduled events.", "Not for scheduling events."],
  ["Use it for paid bills.", "Use it for paying bills."],
  ["Not just for plans.", "Not for plans."],
  ["Not for some plans.", "Not for plans."],
  ["Not for cancelling. Planning.", "Not for cancelling, planning."],
  ["Not for moving - planning.", "Not for moving planning."],
  ["Returns an id?", "Returns an id."],
  ["For 1-2 hours", "For 1/2 hours"],
  ["No, plans go here.", "No plans go here."],
  ["For changes see update_event.", "For changes see delete_event."],
  ["For changes see create_event.", "For changes see update_event."],
  ["start_time comes before end_time.", "endsAt comes before startsAt."],
  ["create_event", "addMeeting"],
  ["Minutes > 5", "Minutes < 5"],
  ["From -1", "From 1"],
  ["Up to 1.5 hours", "Up to 15 hours"],
  ["Für neue Termine.", "Nicht für neue Termine."],
  ["予定を作成します。", "予定を作成しません。"],
  ["This.", "It is."],
])("%s is not like %s", (one, other) => {
  expect(groupingKeyOf(one, mine)).not.toBe(groupingKeyOf(other, theirs));
});

test("names are the student's own only in an answer with one tool", async () => {
  const namesIn = (answer) => namesFor("Needs `at`.", answer);
  const tool = (name) => ({ name, parameters: { type: "object", properties: { at: {} } } });
  expect(await namesIn(JSON.stringify(tool("a")))).toEqual({ tool: "a", parameters: ["at"] });
  for (const answer of [JSON.stringify([tool("a"), tool("b")]), "{", { blank: "a" }])
    expect(await namesIn(answer)).toEqual({ parameters: [] });
});
