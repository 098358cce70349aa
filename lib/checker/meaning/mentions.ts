import type { Job } from "./brief";
import { keysOf } from "./denial";
import { LIGHT_VERBS, VAGUE_VERBS } from "./families";
import { formAt, type Form } from "./forms";
import { isDeterminer, opensQuestion, predicateOf } from "./grammar";
import { isOfFamily } from "./jobs";
import { rootOf } from "./roots";
import { hasWord, isCue, isWord, type Term } from "./terms";
import { WEIGHT, type Sense } from "./vocabulary";
import type { World } from "./world";

/** A word or phrase of the world, where it stands in a text. */
export type Mention = {
  terms: Term[];
  place: number;
  sense: Sense;
  form: Form;
  /** It is the verb with which the text opens. */
  isOpening: boolean;
  /** As "get" in "wants to get money back", it leaves the meaning to the words after it. */
  isLight: boolean;
  /** It follows such a verb, as "transfer" does in "makes a transfer". */
  followsLight: boolean;
};

export const isListedFor = (sense: Sense | undefined, job: Job): boolean =>
  sense?.asVerb.get(job) === WEIGHT.listedVerb;

/** A verb that the brief lists for one job is less likely to mean a job that it is only kin to. */
const isListedElsewhere = (sense: Sense, job: Job): boolean =>
  !isListedFor(sense, job) && [...sense.asVerb.values()].includes(WEIGHT.listedVerb);

/** "Tell" and "request" mostly introduce a user's wish, and are then no job of their own. */
function onlyIntroduces(term: Term, before: Term | undefined, isOpening: boolean): boolean {
  if (term.isQuoted || isWord(before, "to")) return false;
  return isCue(term, "use") || (isCue(term, "wish") && !isOpening);
}

/** A light verb can still carry a sentence: "Gets the forecast", "wants to see the list", "to start a session". */
function carriesMeaning(
  { terms: [term], sense, isOpening }: Pick<Mention, "terms" | "sense" | "isOpening">,
  around: Term[],
  world: World,
): boolean {
  const [before, ...after] = around;
  if (isWord(term, "see know"))
    // Whoever "wants to see a doctor" asks for no reading.
    return (
      isWord(before, "to want wants") &&
      (opensQuestion(after[0]) || (isDeterminer(after[0]) && !isWord(after[0], "a an")))
    );
  const jobs = [...sense.asVerb.keys()];
  const isListed = jobs.some((job) => isListedFor(sense, job));
  const opensObject =
    isWord(after[0], "a an one new") || world.dialect.things.has(after[0]?.root ?? "");
  const hasObject = isWord(before, "to for") && opensObject && term?.root !== "get";
  const hasJobAsObject =
    !isOfFamily(world.job, "create") &&
    after.some((each) => isListedFor(world.vocabulary.senseOf(each), world.job));
  const isTelling = isOpening
    ? isListed ||
      ((world.onlyReads || term?.root === "get") && jobs.some((job) => isOfFamily(job, "read")))
    : isListed && hasObject;
  return isTelling && !hasJobAsObject;
}

function followsLight(before: Term[]): boolean {
  const isLight = ({ root }: Term): boolean =>
    LIGHT_VERBS.has(root) || VAGUE_VERBS.has(root) || root === rootOf("create");
  return (
    before.some((term) => isLight(term) || isCue(term, "wish", "giving")) &&
    !hasWord(before, "of about")
  );
}

export function mentionsIn(text: Term[], world: World): Mention[] {
  const keys = keysOf(text);
  const labelEnd = text.slice(0, 2).findIndex((term) => isWord(term, ":"));
  const opening = predicateOf(text.slice(labelEnd + 1));
  const mentions: Mention[] = [];
  for (const [place, term] of text.entries()) {
    if (term.isTool || mentions.some(({ terms }) => terms.includes(term))) continue;
    const match = world.vocabulary.senses.at(keys, place, { allowsGap: true });
    if (!match) continue;
    const found = {
      terms: match.places.flatMap((each) => text[each] ?? []),
      sense: match.value,
      isOpening: term === opening,
    };
    const isOneWord = found.terms.length === 1 && keys[place] === term.root;
    if (isOneWord && onlyIntroduces(term, text[place - 1], found.isOpening)) continue;
    // The opening "Returns" tells of a result, unless returning is a job here.
    if (
      found.isOpening &&
      isCue(term, "result") &&
      !world.dialect.verbs.has(found.terms.map(({ root }) => root).join(" ")) &&
      !found.sense.asVerb.has(world.job)
    )
      continue;
    const around = [text[place - 1] ?? term, ...text.slice(place + 1, place + 4)];
    mentions.push({
      ...found,
      place,
      form: formAt(text, place, found.sense.isThing),
      isLight: isOneWord && LIGHT_VERBS.has(term.root) && !carriesMeaning(found, around, world),
      followsLight: followsLight(text.slice(Math.max(0, place - 5), place)),
    });
  }
  return mentions;
}

/** Whether it names the job itself, as "cancels" and "a cancellation" do. */
export function namesJob(
  { sense, form, isLight, isOpening, followsLight }: Mention,
  job: Job,
): boolean {
  // Where bookings are what every job is about, "a booking" names none of them.
  if (form !== "verb")
    return form === "noun" && isListedFor(sense, job) && (sense.isThing ? followsLight : !isLight);
  const isKindred = sense.asVerb.get(job) === WEIGHT.kindredVerb && !isListedElsewhere(sense, job);
  return isListedFor(sense, job) || (isKindred && (!isLight || isOpening));
}

const LIGHT_SHARE = 0.75;

/** How strongly it points to a job, in the form that it has here. */
export function weightOf(mention: Mention, job: Job): number {
  const { sense, form, isLight } = mention;
  const asNoun = sense.asNoun.get(job) ?? 0;
  const asVerb = (sense.asVerb.get(job) ?? 0) / (isListedElsewhere(sense, job) ? 2 : 1);
  switch (form) {
    case "verb":
      return sense.asVerb.size === 0
        ? asNoun
        : Math.max(asVerb * (isLight ? LIGHT_SHARE : 1), asNoun / 2);
    case "noun":
      return Math.max(
        asNoun,
        namesJob(mention, job) ? WEIGHT.kindredVerb : sense.isThing || isLight ? 0 : asVerb / 2,
      );
    case "state":
      // What the tool has done is no request for it. What a neighbour has done is a hint of that neighbour.
      if (!isListedFor(sense, job) || sense.isThing) return asNoun;
      return job.name ? WEIGHT.does : 0;
  }
}

/** A noun that the brief says of the tool and of a neighbour tells nothing of which is meant. */
export function isShared(mention: Mention, { job, neighbours }: World): boolean {
  const own = weightOf(mention, job);
  const isOwnWord = mention.sense.asNoun.has(job) || isListedFor(mention.sense, job);
  const namesOwnJob = namesJob(mention, job) && !isOfFamily(job, "create");
  return (
    own > 0 &&
    isOwnWord &&
    !namesOwnJob &&
    neighbours.some((each) => weightOf(mention, each) >= own / 2)
  );
}
