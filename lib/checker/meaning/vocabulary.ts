import type { Job } from "./brief";
import { EVERYDAY } from "./cues";
import { keysOf } from "./denial";
import {
  FAMILIES,
  familiesOf,
  PLAIN_READING,
  SIGNS_OF_EXISTING,
  TELLING,
  type Family,
} from "./families";
import { opensQuestion } from "./grammar";
import { familiesOfJob, isOfFamily, outsideJob, verbsOf } from "./jobs";
import { Phrases } from "./phrases";
import { hasPhrase, rootsOf } from "./roots";
import { contentOf, hasContent, isCue, isWord, termsOf, type Term } from "./terms";

/** How strongly a word points to a job, by where the word was found. */
export const WEIGHT = {
  listedVerb: 3,
  /** One of a job's `words`, or "new" for a job that creates. */
  word: 2.5,
  /** A verb of the job's family. */
  kindredVerb: 2,
  /** A word of `does` or of a neighbour's name. */
  does: 2,
  sign: 1.5,
  thing: 1,
  request: 1,
} as const;

/** What one word or phrase means in a brief's world. */
export type Sense = { asVerb: Map<Job, number>; asNoun: Map<Job, number>; isThing: boolean };

function raise(weights: Map<Job, number>, job: Job, weight: number): void {
  weights.set(job, Math.max(weight, weights.get(job) ?? 0));
}

/** Almost any job can be put as creating, changing or sending something, but not as deleting or reading it. */
function isAtOdds({ name }: Family, job: Job): boolean {
  if (isOfFamily(job, "read")) return true;
  if (name === "repay") return isOfFamily(job, "pay");
  return name === "create"
    ? isOfFamily(job, "remove")
    : ["read", "remove", "pay", "pause"].includes(name);
}

/** The families that the tool's own things speak of, as "money" does of paying. Their verbs may be about the tool. */
function familiesSpokenOf(job: Job): Family[] {
  const said = new Set([job.does, ...job.things].flatMap(rootsOf));
  return FAMILIES.filter(
    ({ name, verbs, signs }) =>
      !["create", "read", "remove", "change"].includes(name) &&
      [...verbs, ...signs].some((word) => said.has(rootsOf(word).join(" "))),
  );
}

/** The words of a world, and the jobs that each points to. */
export class Vocabulary {
  readonly senses = new Phrases<Sense>(() => ({
    asVerb: new Map(),
    asNoun: new Map(),
    isThing: false,
  }));
  /** The roots that show a text to be about this world. */
  readonly topical = new Set<string>();
  /** Those of them that the brief states, and that are not in a request by chance. */
  readonly subjects = new Set<string>();
  /** The jobs that users ask for with a question. */
  readonly answersQuestions = new Set<Job>();
  /** One job for each family that no tool here belongs to. */
  readonly outside: Job[];

  constructor(
    private readonly job: Job,
    others: Job[],
  ) {
    for (const each of [job, ...others]) {
      this.addVerbs(
        each,
        [job, ...others].filter((other) => other !== each),
      );
      this.addNouns(each);
    }
    for (const root of this.topical) this.subjects.add(root);
    for (const each of [job, ...others]) this.addRequests(each);
    const atHome = [...[job, ...others].flatMap(familiesOfJob), ...familiesSpokenOf(job)];
    // "Gives them a week off" does not read, and "transfers a ticket" does not pay.
    const harmless = new Set([
      ...TELLING,
      ...FAMILIES.filter((family) => !isAtOdds(family, job)).flatMap(({ verbs }) => verbs),
    ]);
    this.outside = FAMILIES.filter((family) => !atHome.includes(family)).map((family) => {
      const outside = outsideJob(family);
      for (const verb of family.verbs)
        this.addVerb(verb, outside, harmless.has(verb) ? 0 : WEIGHT.kindredVerb);
      if (family.name === "read") this.answersQuestions.add(outside);
      return outside;
    });
  }

  senseOf({ root }: Term): Sense | undefined {
    return this.senses.at([root], 0)?.value;
  }

  /** Words that were said of a job. Everyday words in a request are mostly there by chance. */
  addWords(terms: Term[], job: Job, weight: number): void {
    const keys = keysOf(terms);
    for (const [place, { isContent, text, root }] of terms.entries()) {
      if (!isContent || /^\d/.test(text)) continue;
      const isByChance = EVERYDAY.has(root) && weight < WEIGHT.does;
      raise(this.senses.entry([keys[place] ?? root]).asNoun, job, isByChance ? weight / 2 : weight);
      if (!EVERYDAY.has(root)) this.topical.add(root);
    }
  }

  private addVerb(verb: string, job: Job, weight: number): void {
    raise(this.senses.entry(rootsOf(verb)).asVerb, job, weight);
  }

  /** "Not need" is looked up as a denied "need", however the text words its negation. */
  private addSign(sign: string, job: Job, weight: number): void {
    const terms = termsOf(sign);
    const keys = keysOf(terms).slice(terms.length > 1 && isCue(terms[0], "negation") ? 1 : 0);
    raise(this.senses.entry(keys).asNoun, job, weight);
  }

  private addVerbs(job: Job, others: Job[]): void {
    // Beside `get_price_history`, "history" is no sign of reading in general.
    const isTaken = (sign: string): boolean =>
      hasContent(termsOf(sign)) &&
      others.some(({ does, name = "" }) => hasPhrase(`${does} ${name}`, sign));
    const shared = job === this.job ? [] : familiesSpokenOf(this.job);
    for (const { verbs, signs } of familiesOfJob(job).filter(
      (family) => !shared.includes(family),
    )) {
      for (const verb of verbs) this.addVerb(verb, job, WEIGHT.kindredVerb);
      for (const sign of signs) if (!isTaken(sign)) this.addSign(sign, job, WEIGHT.sign);
    }
    if (isOfFamily(job, "create")) this.addSign("new", job, WEIGHT.word);
    else for (const sign of SIGNS_OF_EXISTING) this.addSign(sign, job, WEIGHT.sign);
    if (job === this.job && isOfFamily(job, "read"))
      for (const verb of PLAIN_READING) this.addVerb(verb, job, WEIGHT.listedVerb);
    for (const verb of verbsOf(job)) {
      this.addVerb(verb, job, WEIGHT.listedVerb);
      // People also write "top up" as one word, and say "reload" for "load".
      for (const variant of [verb.replace(/[ -]/, ""), `re${verb}`])
        this.addVerb(variant, job, WEIGHT.kindredVerb);
      // Any tool may "get" or "change" something. Only this world's would "unlock" it.
      if (familiesOf([verb]).length === 0) this.topical.add(rootsOf(verb).join(" "));
    }
  }

  private addNouns(job: Job): void {
    const isOwn = job === this.job;
    for (const thing of job.things) {
      const sense = this.senses.entry(rootsOf(thing));
      sense.isThing = true;
      raise(sense.asNoun, job, isOwn ? WEIGHT.thing : WEIGHT.does);
      this.addWords(termsOf(thing), job, WEIGHT.thing);
      this.topical.add(rootsOf(thing).join(" "));
    }
    for (const word of job.words ?? []) {
      this.addSign(word, job, WEIGHT.word);
      for (const { root } of contentOf(termsOf(word)))
        if (!EVERYDAY.has(root)) this.topical.add(root);
    }
    const does = termsOf(job.does).slice(1);
    // The neighbours act on the same things in the same setting, so those say little of which job is meant.
    const settingAt = does.findIndex((term) => isWord(term, "in at from"));
    const things = job.things.flatMap(rootsOf);
    const isCommon = ({ root }: Term, place: number): boolean =>
      isOwn && (things.includes(root) || (settingAt >= 0 && place > settingAt));
    this.addWords(does, job, WEIGHT.thing);
    this.addWords(
      does.filter((term, place) => !isCommon(term, place)),
      job,
      WEIGHT.does,
    );
    if (job.things.length === 0)
      this.addWords(termsOf(job.name?.replaceAll("_", " ") ?? "").slice(1), job, WEIGHT.does);
  }

  private addRequests(job: Job): void {
    const requests = job.requests.map((request) => termsOf(request));
    for (const request of requests) this.addWords(request, job, WEIGHT.request);
    if (isOfFamily(job, "read") || requests.some(([first]) => opensQuestion(first)))
      this.answersQuestions.add(job);
  }
}
