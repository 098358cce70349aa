import type { Job } from "./brief";
import { EVERYDAY } from "./cues";
import { denialsIn } from "./denial";
import { FAMILIES, familiesOf, SIGNS_OF_EXISTING } from "./families";
import { opensQuestion } from "./grammar";
import { Phrases } from "./phrases";
import { rootsOf } from "./roots";
import { hasCue, isContent, isWord, termsOf, type Term } from "./terms";

/** How strongly a word points to a job, by where the word was found. */
export const WEIGHT = {
  listedVerb: 3,
  kindredVerb: 2,
  looseVerb: 0,
  newness: 2.5,
  does: 2,
  sign: 1.5,
  thing: 1,
  request: 1,
} as const;

/** What one word or phrase means in a brief's world. */
export type Sense = {
  asVerb: Map<Job, number>;
  asNoun: Map<Job, number>;
  isThing: boolean;
};

/** A word under a negation is another word: "not finished" points away from "finished". */
export function keysOf(terms: Term[]): string[] {
  const denials = denialsIn(terms);
  return terms.map(({ root }, place) => (denials[place] ? `not ${root}` : root));
}

function keysOfPhrase(phrase: string): string[] {
  const terms = termsOf(phrase);
  return keysOf(terms).filter(
    (_key, place) => place > 0 || !hasCue(terms[0], "negation") || terms.length === 1,
  );
}

const raise = (weights: Map<Job, number>, job: Job, weight: number): void =>
  void weights.set(job, Math.max(weight, weights.get(job) ?? 0));

/** A job that no tool of the brief does, such as deleting in a world that only reads. */
export const OUTSIDE_JOBS = new Map(
  FAMILIES.map((family): [string, Job] => [
    family.name,
    { does: family.name, verbs: [], things: [], requests: [], returns: [] },
  ]),
);

/** Almost any job can be put as creating, changing or sending something, but not as deleting or reading it. */
function isAtOdds(family: string, own: string | undefined): boolean {
  if (own === "read") return true;
  return family === "create" ? own === "remove" : !["change", "send", "extend"].includes(family);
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
  /** The jobs that users ask for with a question. */
  readonly answersQuestions = new Set<Job>();

  constructor(jobs: Job[]) {
    for (const job of jobs) this.addJob(job);
    const ownWords = jobs.slice(0, 1).flatMap(({ things, verbs }) => [...things, ...verbs]);
    const taken = [
      ...jobs.flatMap((job) => familiesOf(verbsOf(job))),
      ...ownWords.flatMap((word) =>
        familiesOf([word]).filter(
          ({ name }) => name !== "read" && name !== "remove" && name !== "create",
        ),
      ),
    ].map(({ name }) => name);
    for (const family of FAMILIES.filter((each) => !taken.includes(each.name))) {
      const job = OUTSIDE_JOBS.get(family.name);
      if (job && family.name === "read") this.answersQuestions.add(job);
      const weight = isAtOdds(family.name, familyOfJob(jobs[0] as Job))
        ? WEIGHT.kindredVerb
        : WEIGHT.looseVerb;
      for (const verb of family.verbs) if (job) this.addVerb(verb, job, weight);
    }
  }

  /** Words that were said of a job. */
  addWords(terms: Term[], job: Job, weight: number): void {
    const keys = keysOf(terms);
    terms.forEach((term, place) => {
      if (!isContent(term) || /^\d/.test(term.text)) return;
      const isEveryday = EVERYDAY.has(term.root);
      raise(
        this.senses.entry([keys[place] ?? ""]).asNoun,
        job,
        isEveryday && weight < WEIGHT.does ? weight / 2 : weight,
      );
      if (!isEveryday) this.topical.add(term.root);
    });
  }

  private addVerb(verb: string, job: Job, weight: number): void {
    raise(this.senses.entry(rootsOf(verb)).asVerb, job, weight);
  }

  private addJob(job: Job): void {
    for (const verb of verbsOf(job))
      if (!familiesOf([verb]).length) this.topical.add(rootsOf(verb).join(" "));
    const does = termsOf(job.does);
    const named = termsOf(job.name?.replaceAll("_", " ") ?? "");
    const families = familiesOf(verbsOf(job));
    for (const verb of families.flatMap(({ verbs }) => verbs))
      this.addVerb(verb, job, WEIGHT.kindredVerb);
    for (const verb of verbsOf(job)) this.addVerb(verb, job, WEIGHT.listedVerb);
    const signs = [
      ...families.flatMap(({ signs }) => signs),
      ...(familyOfJob(job) === "create" ? [] : SIGNS_OF_EXISTING),
    ];
    for (const sign of signs)
      raise(
        this.senses.entry(keysOfPhrase(sign)).asNoun,
        job,
        sign === "new" ? WEIGHT.newness : WEIGHT.sign,
      );
    for (const thing of job.things) {
      const sense = this.senses.entry(rootsOf(thing));
      raise(sense.asNoun, job, job.name ? WEIGHT.does : WEIGHT.thing);
      sense.isThing = true;
      this.addWords(termsOf(thing), job, WEIGHT.thing);
      if (rootsOf(thing).length === 1) this.topical.add(rootsOf(thing).join());
    }
    // Its neighbours act on the same things, so these say little of which job is meant.
    const settingAt = does.findIndex((term) => isWord(term, "in", "at", "from"));
    const setting = job.name || settingAt < 0 ? [] : does.slice(settingAt);
    this.addWords(setting, job, WEIGHT.thing);
    const things = new Set([
      ...(job.name ? [] : job.things.flatMap(rootsOf)),
      ...setting.map(({ root }) => root),
    ]);
    this.addWords(
      [...does.slice(1), ...named.slice(1)].filter(({ root }) => !things.has(root)),
      job,
      WEIGHT.does,
    );
    for (const word of job.words ?? []) {
      raise(this.senses.entry(keysOfPhrase(word)).asNoun, job, WEIGHT.does);
      for (const { root } of termsOf(word).filter(isContent))
        if (!EVERYDAY.has(root)) this.topical.add(root);
    }
    const requests = job.requests.map((request) => termsOf(request));
    for (const request of requests) this.addWords(request, job, WEIGHT.request);
    if (familyOfJob(job) === "read" || requests.some(([first]) => opensQuestion(first)))
      this.answersQuestions.add(job);
  }
}

/** The verb that opens `does` and a name counts as listed. */
export function verbsOf({ does, verbs, name }: Job): string[] {
  const first = [does, ...(name ? [name] : [])].map((text) => text.split(/[\s_]/)[0] ?? "");
  const whole = (word: string): string =>
    verbs.find((verb) => rootsOf(verb)[0] === rootsOf(word)[0]) ?? word;
  return [
    ...new Set([...first.filter((word) => word && !word.endsWith("ly")).map(whole), ...verbs]),
  ];
}

const FAMILY_OF_JOB = new WeakMap<Job, string | undefined>(
  [...OUTSIDE_JOBS].map(([name, job]) => [job, name]),
);

export function familyOfJob(job: Job): string | undefined {
  if (!FAMILY_OF_JOB.has(job)) FAMILY_OF_JOB.set(job, familiesOf(verbsOf(job))[0]?.name);
  return FAMILY_OF_JOB.get(job);
}
