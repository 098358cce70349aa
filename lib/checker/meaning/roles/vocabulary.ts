import { rootOf, rootsOf } from "../roots";

/** What parameters hold in tools of every domain, with the words that say so. */
const SENSES = {
  id: "id, identifier, identificator, identify, reference, ref, code, number, num, nr, key, uuid, serial, barcode, handle",
  name: "name, title, label, heading, headline, caption, subject, subject line, summary, topic, designation, surname, called, one liner",
  text: "text, free text, note, message, comment, remark, memo, description, desc, body, content, instruction, wording, words, line, sentence, phrase, feedback, anything, something, whatever, information, info, details",
  reason: "why, reason, cause, motive, explanation, justification, grounds, purpose",
  query: "query, q, keyword, search, term, look for",
  moment:
    "when, date, day, time, datetime, timestamp, moment, instant, hour, clock, deadline, first day, last day, yyyy, iso 8601, rfc 3339",
  length:
    "how long, much time, much longer, duration, length, period, span, seconds, minutes, mins, hours, days, nights, weeks, months",
  frequency:
    "how often, how regularly, frequency, freq, repeat, repetition, recur, recurrence, recurring, cadence, interval, periodicity, rrule",
  zone: "zone, time zone, timezone, tz, iana",
  place:
    "where, whereabouts, anywhere, wherever, place, location, loc, address, street, city, town, country, postcode, postal code, venue, site, spot, building, premises, destination",
  person: "who, whom, whose, whoever, person, people, recipient, contact, colleague, staff",
  email: "email, e mail, mail, email address, mail address, mailbox, inbox",
  phone: "phone, phone number, telephone, mobile",
  link: "url, link, uri, web address",
  file: "file, filename, path, folder, directory, attachment",
  amount: "how much, amount, sum, price, cost, total, fee, money, budget, cents, usd, eur, gbp",
  currency: "currency, currency code",
  count: "how many, number of, count, quantity, qty, limit, cap, lower bound, upper bound, ceiling",
  kind: "how, kind, type, category, sort, class, mode, method, way, manner, group, channel, level, option",
  switch: "whether, true, false, flag, yes",
  start:
    "start, begin, commence, kick off, kickoff, opening, earliest, oldest, first day, min date, lower bound, since, effective, dtstart",
  end: "end, finish, until, till, conclusion, conclude, expire, expiry, latest, newest, last day, final day, closing day, max date, upper bound, dtend",
  old: "old, current, previous, present, existing, original, former",
  new: "new, desired, replacement",
  source: "source, src, origin, original, sender, depart, departure, debit, withdraw",
  target:
    "target, destination, dest, dst, receive, receiver, recipient, arrive, arrival, credit, deposit",
};

export type Sense = keyof typeof SENSES;

/** What has the second sense cannot stand for the first. */
export const OPPOSITE_SENSES: [Sense, Sense][] = [
  ["start", "end"],
  ["end", "start"],
  ["new", "old"],
  ["source", "target"],
  ["target", "source"],
];

/** A value of the first sense is often described in the others: a length as "time to allow". */
export const KINDRED_SENSES: Partial<Record<Sense, Sense[]>> = {
  id: ["name"],
  name: ["text", "reason"],
  text: ["name", "reason", "link"],
  reason: ["text", "kind"],
  query: ["text", "name"],
  length: ["moment", "count", "amount"],
  frequency: ["moment", "length", "switch", "kind"],
  place: ["link", "name", "id"],
  person: ["email", "phone", "name", "id", "place"],
  email: ["person", "place"],
  phone: ["person", "id"],
  link: ["place"],
  file: ["name", "place", "link"],
  amount: ["count", "currency"],
  count: ["amount", "id", "place", "person"],
  kind: ["switch", "place", "person", "reason"],
  start: ["moment"],
  end: ["moment"],
  new: ["target"],
  source: ["old"],
  target: ["new"],
};

/** These can be said of almost any value, so they never show that a description is about another. */
export const LOOSE_SENSES: Sense[] = [
  "text",
  "kind",
  "reason",
  "start",
  "end",
  "old",
  "new",
  "source",
  "target",
];

/** "Days" is a length and "day" a moment, so the two must not share a root. */
export const senseKeyOf = (word: string): string =>
  word === "days" || word === "hours" ? word : rootOf(word);

const SENSES_BY_PHRASE = new Map<string, Sense[]>();
for (const [sense, phrases] of Object.entries(SENSES) as [Sense, string][]) {
  for (const phrase of phrases.split(", ")) {
    const key = phrase.split(" ").map(senseKeyOf).join(" ");
    SENSES_BY_PHRASE.set(key, [...(SENSES_BY_PHRASE.get(key) ?? []), sense]);
  }
}

export const sensesOfPhrase = (keys: string): Sense[] => SENSES_BY_PHRASE.get(keys) ?? [];

/** They sound like a description, and fit any parameter of any tool. */
export const VAGUE_WORDS = new Set(
  rootsOf(`according accordingly accurate adequate acceptable appropriately carefully choose choice
  correctly description detailed enter essential expect fill good help helpful meaningful needed
  operation perform process properly purpose put reasonable select sensible set suitable system
  task whichever work setting item part piece matter ensure successful success complete action`),
);

/** They say something of a value, and nothing of the world that it belongs to. */
export const GENERAL_WORDS = new Set(
  rootsOf(`omit leave left blank empty absent missing skip null none nothing default assume unless
  ask say said tell told mention state name give guess invent know known unknown exact exactly own
  short brief long longer few several many single whole full plain free extra additional further
  max maximum min minimum least less above below between within before after later earlier first
  last next per only both same again once ever always often still yet already now today tomorrow
  two three four five six ten half digit letter character decimal positive negative zero prefix
  show shown display appear see read print write written spell form style list separate comma
  include exclude add keep send sent attach copy match find take come allow accept prefer pick
  unique local iso rfc utc offset yyyy mm dd hh ss standard human readable simple clear concise
  nobody anyone anybody everyone everybody someone somebody without via through under over off
  happen held hold bring remember mean know worth ought ahead far early beforehand afterwards
  briefly shortly recognise recognize help wish intend try tried went turn point run part partial
  non describe occasion main view normal usual visible look plus little roughly regular gap year
  made while during rather late consider metre meter kilometre kilometer gram kilogram percent
  size unit belong cover`),
);
