import { mapValues } from "es-toolkit";
import { rootsOf } from "../roots";

const phrasesIn = (list: string): string[] =>
  list.split(",").map((phrase) => rootsOf(phrase).join(" "));

/** What parameters hold in tools of every domain, with the words that say so. */
const SENSES = {
  id: "id, identifier, identify, reference, ref, code, number, num, nr, key, uuid, serial, barcode, handle",
  name: "name, title, label, heading, headline, caption, subject, subject line, summary, topic, designation, surname, one liner",
  text: "text, free text, note, message, comment, remark, memo, description, desc, body, content, instruction, wording, words, line, sentence, phrase, feedback",
  reason: "why, reason, cause, motive, explanation, justification, grounds, purpose",
  query: "query, keyword, search, term",
  moment: "when, date, day, time, datetime, timestamp, moment, instant, hour, clock, deadline",
  length:
    "how long, how much time, duration, length, period, span, lasts, seconds, minutes, mins, hours, days, nights, weeks, months",
  frequency:
    "how often, how regularly, frequency, freq, repeat, repetition, recur, recurrence, recurring, cadence, interval, periodicity",
  zone: "zone, time zone, timezone, tz, iana",
  place:
    "where, place, location, loc, address, street, city, town, country, postcode, venue, site, spot, destination",
  person:
    "who, whom, whose, person, people, recipient, contact, email, e mail, mail, email address, phone, phone number, mobile",
  link: "url, link, uri, web address",
  file: "file, filename, path, folder, directory, attachment",
  amount: "how much, amount, sum, price, cost, total, fee, money, budget, cents",
  currency: "currency, currency code",
  count: "how many, number of, count, quantity, qty, limit",
  kind: "kind, type, category, sort, class, mode, method, way, channel, level, option",
  switch: "whether, true, false, flag, yes",
  start: "start, begin, commence, kick off, kickoff, opening, earliest, dtstart",
  end: "end, finish, until, till, stop, conclusion, conclude, expire, expiry, latest, dtend",
  old: "old, current, previous, present, existing, original, former",
  new: "new, target, desired, replacement",
};

export type Sense = keyof typeof SENSES;

/** A name that has one of a pair cannot stand for the other. */
export const OPPOSITE_SENSES: [Sense, Sense][] = [
  ["start", "end"],
  ["old", "new"],
];

const PHRASES = Object.entries(mapValues(SENSES, phrasesIn)) as [Sense, string[]][];

export function sensesOfPhrase(roots: string): Sense[] {
  return PHRASES.filter(([, phrases]) => phrases.includes(roots)).map(([sense]) => sense);
}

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
  nobody anyone anybody everyone everybody someone somebody without via through under over off`),
);
