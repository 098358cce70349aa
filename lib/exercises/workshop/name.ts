import { aimOf, directionOf, foreignness } from "../../checker/meaning/aim";
import { VAGUE_VERBS } from "../../checker/meaning/families";
import type { Reading } from "../../checker/meaning/read-description";
import { rootsOf } from "../../checker/meaning/roots";
import { hasCue, isContent, isWord, termsOf, type Term } from "../../checker/meaning/terms";
import { familyOfJob, verbsOf } from "../../checker/meaning/vocabulary";
import type { World } from "../../checker/meaning/world";
import { spaced } from "../../checker/prose/words";
import { code } from "../../checker/wording";
import { requestFor, toolFor } from "../definition/description/evidence";
import { verdictsFrom } from "../definition/inspect";
import { pass, worstOf, type Status, type Verdict } from "../result";
import type { Entry } from "./entries";

type Doubt = [status: Status, fault: string];

const NOT_A_VERB = /^(?:new|my|the|a|quick|simple|smart|\w{3,}(?:ing|tion|ment))$/;

export const termsOfName = (name: string): Term[] => termsOf(spaced(name));

const senseOf = (
  term: Term | undefined,
  { vocabulary }: World,
): ReturnType<World["vocabulary"]["senses"]["at"]> => vocabulary.senses.at([term?.root ?? ""], 0);

/** Where the verb stands in a name: first, or after a prefix. */
export function verbPlaceIn(terms: Term[], world: World): number {
  const roots = terms.map(({ root }) => root);
  return terms.findIndex((term, place) => {
    const sense = world.vocabulary.senses.at(roots, place)?.value;
    const isVerb = (sense?.asVerb.size ?? 0) > 0 || VAGUE_VERBS.has(term.root);
    const isPrefix = sense?.isThing && !sense.asVerb.has(world.job);
    return isVerb && !isPrefix && !NOT_A_VERB.test(term.text);
  });
}

/** In "adds an event to the calendar" the calendar is where the job is done, not what it is done to. */
function isOnlyPlace(nouns: Term[], { job }: World): boolean {
  const does = termsOf(job.does);
  const placeAt = does.findIndex((term) => isWord(term, "to", "from", "in", "on", "at"));
  const things = new Set([...job.things, ...job.returns].flatMap(rootsOf));
  const [object, place] = [does.slice(0, placeAt), does.slice(placeAt)].map((terms) =>
    terms.map(({ root }) => root),
  );
  return (
    placeAt > 0 &&
    nouns.every(({ root }) => place?.includes(root) && !object?.includes(root) && !things.has(root))
  );
}

function doubtAbout(terms: Term[], { world, statements }: Reading): Doubt | undefined {
  const { job, neighbours } = world;
  const [first, ...nouns] = terms;
  const aim = aimOf(terms, world);
  const verbs = terms.filter(
    (term) => senseOf(term, world)?.value.asVerb.size && !senseOf(term, world)?.value.isThing,
  );
  if (
    verbs.length > 3 ||
    (verbs.length > 2 && terms.length < 6 && !nouns.some((term) => isWord(term, "up", "to")))
  )
    return ["fail", "strings several verbs together, where one would be clearer"];
  const rival = aim.rival.job;
  if (rival && directionOf(aim) === "rival" && neighbours.includes(rival) && -aim.lead > 1)
    return [
      "fail",
      `names the job of ${toolFor(rival)}, so ${requestFor(rival)} would come to this tool`,
    ];
  if (
    !nouns.some(
      (term) =>
        isContent(term) ||
        hasCue(term, "person", "use", "request") ||
        world.things.has(term.root) ||
        isWord(term, "pass", "string") ||
        aim.topical.includes(term),
    )
  )
    return ["fail", "does not say what the tool acts on"];
  const isExplained = statements.some(
    (each) =>
      each.frame !== "avoid" &&
      directionOf(each.aim) !== "foreign" &&
      nouns.some(({ root }) => each.terms.some((term) => term.root === root)),
  );
  const isOnTopic =
    nouns.some(
      (term) =>
        aim.topical.includes(term) ||
        world.results.has(term.root) ||
        (hasCue(term, "person") && aim.own.verb),
    ) || isExplained;
  if (!isOnTopic)
    return aim.own.verb &&
      foreignness(aim.foreign) === aim.foreign.length &&
      aim.rival.detail === 0 &&
      (familyOfJob(job) !== "create" ||
        (aim.own.verb === "listed" && first?.root !== "creat" && aim.foreign.length > 0))
      ? ["unsure", "has the right verb, but an unusual noun for what the tool acts on"]
      : ["fail", "names something that this tool does not act on"];
  if (familyOfJob(job) === "create" && isOnlyPlace(nouns, world))
    return ["fail", "names where the job is done, and not what it is done to"];
  if (
    aim.own.verb ||
    nouns.some(({ root }) => verbsOf(job).some((verb) => rootsOf(verb).join() === root))
  )
    return undefined;
  if (VAGUE_VERBS.has(first?.root ?? ""))
    return ["fail", `starts with ${code(first?.text ?? "")}, which could mean any job`];
  if (
    aim.rival.verb &&
    rival &&
    !neighbours.includes(rival) &&
    (world.onlyReads || ["remove", "read"].includes(rival.does))
  )
    return ["fail", `starts with ${code(first?.text ?? "")}, which tells a model of another job`];
  return [
    "unsure",
    `has the right noun, but ${code(first?.text ?? "")} is an unusual verb for this job`,
  ];
}

function doubtAboutOrder(
  terms: Term[],
  reading: Reading,
  mayHavePrefix: boolean,
): Doubt | undefined {
  const { world } = reading;
  const place = verbPlaceIn(terms, world);
  const isNoun =
    NOT_A_VERB.test(terms[0]?.text ?? "") ||
    senseOf(terms[0], world)?.value.isThing ||
    world.vocabulary.topical.has(terms[0]?.root ?? "");
  const isLast = place === terms.length - 1;
  if (place === 0 || (!isNoun && (place < 0 || isLast))) return doubtAbout(terms, reading);
  if (mayHavePrefix && place > 0)
    return doubtAbout([...terms.slice(place), ...terms.slice(0, place)], reading);
  if (place < 0 || isLast)
    return ["fail", "does not start with a verb, so it names a subject and not an action"];
  return (
    doubtAbout(terms.slice(place), reading) ?? [
      "unsure",
      `has ${code(terms[0]?.text ?? "")} before its verb. That suits a large set of tools if every name in it has such a prefix`,
    ]
  );
}

/** In a set that the learner names whole, a prefix is a matter of keeping to one pattern. */
export function judgeName(
  { inspection, brief, model }: Entry,
  reading: Reading,
  mayHavePrefix: boolean,
): Verdict {
  const { tool, findings } = inspection;
  const faults = verdictsFrom(findings, ["name-invalid", "name-style", "name-duplicate"]);
  if (faults.length > 0) return worstOf(faults, "");
  const doubt = doubtAboutOrder(termsOfName(tool.name), reading, mayHavePrefix);
  if (!doubt)
    return {
      ...pass(`${code(tool.name)} is snake_case, and says that the tool ${brief.job.does}.`),
      quote: tool.name,
    };
  const [status, fault] = doubt;
  return {
    status,
    message: `${code(tool.name)} ${fault}. Put a verb for this job first, and then the thing that it acts on.`,
    quote: tool.name,
    ...(status === "unsure" && { model: model.tool.name }),
    disputable: true,
    pointer: tool.pointers.name,
  };
}
