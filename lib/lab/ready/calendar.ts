import type { Experiment } from "../experiment";
import type { Offer } from "../model/model";
import { compose, toolOf } from "./compose";

const what = "Creates an event in the calendar and returns its id.";
const time = "Local time in ISO 8601, such as 2027-03-12T15:00.";

const NEIGHBOURS = [
  toolOf("update_calendar_event", "Changes the time of an event in the calendar.", {
    title: "Words from the event's title, such as dentist.",
    new_start: time,
  }),
  toolOf("list_calendar_events", "Lists the events in the calendar on one day.", {
    date: "The day, such as 2027-03-12.",
  }),
  toolOf("create_reminder", "Sets a notification about a small task.", {
    text: "What to say, such as Water the plants.",
    at: time,
  }),
];

export const CALENDAR = compose({
  title: "Your calendar tool against its neighbours",
  system:
    "It is Monday, 8 March 2027, at nine in the morning. Events last an hour unless the user says otherwise.",
  tools: [
    toolOf("create_calendar_event", what, { title: "A few words, such as Dentist.", start: time }),
    ...NEIGHBOURS,
  ],
  descriptions: {
    what,
    when: "Use this when the user wants time set aside for something that is not in their calendar yet.",
    whenNot:
      "Do not use this for an event that exists: use update_calendar_event instead. For a nudge about a task, use create_reminder. Do not use it when the user only mentions a plan.",
  },
  requests: [
    [
      "create_calendar_event",
      [
        "Put lunch with the design team in for Thursday at 12:30.",
        "Block out tomorrow from two to four for writing.",
        "I've just been given a dentist's appointment for the 19th at ten. Get it down.",
        "Add a second budget meeting on Friday at nine, and leave the first as it is.",
        "Keep Wednesday from six in the evening free for the school concert.",
        "New event: car service, 22 March, 08:00.",
        "Pencil in a call with the bank today at four.",
      ],
    ],
    [
      "update_calendar_event",
      [
        "Move my haircut to Friday at three.",
        "Book the budget meeting for Thursday at ten instead.",
        "The piano lesson is now at five tomorrow, not four.",
        "Put the team lunch on Friday at noon. Thursday fell through.",
      ],
    ],
    [
      "list_calendar_events",
      [
        "What have I got tomorrow?",
        "Could I fit in a meeting on Thursday afternoon?",
        "Did I already schedule the vet for Friday?",
      ],
    ],
    [
      "create_reminder",
      [
        "Remind me to take the bins out at seven tonight.",
        "Give me a nudge at noon to book the meeting room.",
        "Don't let me forget my tablets at eight tomorrow morning.",
      ],
    ],
    [
      null,
      [
        "How long should a kick-off meeting be?",
        "That was a good meeting this morning.",
        "Write two lines inviting my neighbours to dinner on Saturday.",
      ],
    ],
  ],
});

/** Puts the learner's own tool in the place of the stock one, with its description as a further variant. */
export function calendarWith({ name, description, schema, strict }: Offer): Experiment {
  const own = description.trim() ? [{ name: "Yours", description }] : [];
  const tool = { name, description, parameters: schema, ...(strict && { strict }) };
  return {
    ...CALENDAR,
    tools: JSON.stringify([tool, ...NEIGHBOURS], null, 2),
    tool: name,
    variants: [...own, ...CALENDAR.variants],
    requests: CALENDAR.requests.map(({ text, expected }) => ({
      text,
      expected: expected === CALENDAR.tool ? name : expected,
    })),
  };
}
