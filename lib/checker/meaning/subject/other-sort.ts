/** Words of the right world can still ask for the wrong sort of value: "the date of delivery" for a tracking number. */
import { cueOf, shownCues } from "../roles/cues";
import { profileOfRole, widened } from "../roles/profile";
import { roleOf } from "../roles";
import type { Sense } from "../roles/vocabulary";
import { measuresCounted } from "../../prose/measures";
import { hasOnlyType, isNumeric } from "../../schema/parameters";
import { code, quote } from "../../wording";
import { nounsOf, rootsFor, type Fault, type Listed } from "./listed";

/** Sorts of value that seldom stand for another, each as the feedback names it. */
const SORTS: [Sense, string][] = [
  ["moment", "a date or a time"],
  ["email", "an email address"],
  ["phone", "a phone number"],
  ["link", "a web address"],
  ["currency", "a currency"],
];

function sortAskedFor(description: string, own: Listed): string | undefined {
  const { model, words } = own;
  const head = nounsOf(description).at(-1);
  if (!head || rootsFor(own).has(head.root)) return undefined;
  const role = roleOf(model);
  const profile = profileOfRole({ ...role, words: [...role.words, ...words] });
  const isOfSort = (sense: Sense): boolean =>
    head.senses.includes(cueOf(sense)) && (profile.get(cueOf(sense)) ?? 0) < 0.5;
  const isShown = (sense: Sense): boolean => shownCues(description).includes(cueOf(sense));
  const isOther = (sense: Sense): boolean => isOfSort(sense) && !widened(profile).has(cueOf(sense));

  // A choice may be told by what it brings about, as in "the day on which it arrives".
  const isChoice = model.choices !== undefined || hasOnlyType(model, "boolean");
  const sort = SORTS.find(([sense]) =>
    isShown(sense) ? isOfSort(sense) : isOther(sense) && !isChoice,
  );
  if (sort || isChoice) return sort?.[1];
  if (/^(?:price|cost|fee)s?$/.test(head.word)) return "a price";
  if (isNumeric(model)) {
    if (/^names?$/.test(head.word)) return "a name";
    return isOther("length") ? "a length of time" : undefined;
  }
  const [measure] = measuresCounted(description);
  const isMeasured = measure && measure.dimension !== "time" && head.senses.length === 0;
  return isMeasured ? `an amount in ${measure.name}` : undefined;
}

export function otherSortOf(description: string, own: Listed): Fault | undefined {
  const sort = sortAskedFor(description, own);
  if (!sort) return undefined;
  const message = `For ${code(own.model.path)}, ${quote(description)} asks for ${sort}, which is not what it holds. A model that believes it sends the wrong kind of value.`;
  return { kind: "foreign", isSure: true, message };
}
