import { directionOf, foreignness, isMostlyForeign } from "../../../checker/meaning/aim";
import type { Job } from "../../../checker/meaning/brief";
import { STOCK_SUBJECTS } from "../../../checker/meaning/cues";
import { has } from "../../../checker/meaning/grammar";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import { isWord, termsOf, type Term } from "../../../checker/meaning/terms";
import type { World } from "../../../checker/meaning/world";

import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, requestFor, toolFor } from "./evidence";

const FIX = "Describe the request that should lead to a call.";

/** The neighbour whose requests a statement draws to this tool, if it clearly draws one's. */
export function jobDrawnBy({ aim, isPlain }: Statement, { neighbours }: World): Job | undefined {
  const { own, rival, lead, alsoNamed } = aim;
  if (!isPlain || directionOf(aim) === "foreign") return undefined;
  const isByVerb =
    rival.verb === "listed"
      ? lead <= (own.verb ? -1.5 : -0.5)
      : rival.verb && lead <= -2 && (own.detail === 0 || rival.detail > own.detail + 1);
  const isClear = isByVerb || (lead <= -2.5 && rival.detail >= 2.5);
  if (isClear && neighbours.includes(rival.job)) return rival.job;
  return alsoNamed[0];
}

const isPerson = ({ text }: Term): boolean =>
  /(?:er|or|ee|ent|ant|ist|man)$/.test(text) || has(termsOf(text), "person");

/** In "when a door wishes to leave" the words are the right ones, and mean nothing. */
const thingThatWishes = ({ terms }: Statement, { things }: World): string | undefined =>
  terms.find(
    (term, place) =>
      (things.has(term.root) || isWord(term, "date", "time", "location", "amount")) &&
      !isPerson(term) &&
      !has(terms.slice(0, place), "person") &&
      /^(?:wants|wishes|asks)$/.test(terms[place + 1]?.text ?? ""),
  )?.text;

function fitsOwnJob({ aim, isPlain }: Statement): boolean {
  if (isMostlyForeign(aim)) return false;
  if (directionOf(aim) === "own")
    return aim.own.verb !== undefined || (isPlain && (!aim.hasUnknownVerb || aim.own.detail >= 1));
  // Where every tool is about the weather, "for the weather" goes to this one unless something points away.
  return (
    isPlain &&
    aim.lead >= 0 &&
    aim.topical.length > 0 &&
    !aim.hasUnknownVerb &&
    (aim.own.score > 0 || aim.foreign.length < 2)
  );
}

/** "Asks to pay a bill" has few unknown words, but its verb is known, and is no job of this world. */
const wishesOtherJob = ({ terms, aim }: Statement, { vocabulary }: World): boolean =>
  aim.own.score === 0 &&
  aim.foreign.some(
    (term) =>
      isWord(terms[terms.indexOf(term) - 1], "to") &&
      vocabulary.senses.at([term.root], 0)?.value.asVerb.size,
  );

export function judgeOccasion(statement: Statement, world: World): Verdict | undefined {
  const { job } = world;
  const { aim, isPlain, terms } = statement;
  const drawn = jobDrawnBy(statement, world);
  if (drawn)
    return about(
      statement,
      "fail",
      `draws another tool's requests. By your words, ${requestFor(drawn, statement)} comes to this tool, and it belongs to ${toolFor(drawn)}. ${FIX}`,
    );
  const wisher = thingThatWishes(statement, world);
  if (wisher)
    return about(
      statement,
      "fail",
      `tells what the ${wisher} wants, so it fits no request of a user's. ${FIX}`,
    );
  if (fitsOwnJob(statement))
    return isPlain
      ? about(statement, "pass", `sends ${requestFor(job, statement)} here.`)
      : about(statement, "unsure", "may say when to use the tool, though not outright.");
  if (!isPlain) return undefined;
  if (aim.isEmpty)
    return about(
      statement,
      "fail",
      `could be said of any tool, so a model must guess whether ${requestFor(job)} comes here. ${FIX}`,
    );
  const namesRole = terms.some(({ root }) => world.roleWords.has(root));
  // The circumstances of a request are as varied as life, so they take more to be called foreign than a wish does.
  const least = (has(terms, "wish") ? 3 : 4) + (namesRole ? 1 : 0);
  if (
    directionOf(aim) === "foreign" &&
    (foreignness(aim.foreign) >= least ||
      aim.foreign.some(({ root }) => STOCK_SUBJECTS.has(root)) ||
      wishesOtherJob(statement, world))
  )
    return about(
      statement,
      "fail",
      `is about ${foreignWords(statement)}. By your words, ${requestFor(job)} does not come to this tool. ${FIX}`,
    );
  return about(
    statement,
    "unsure",
    `names an occasion, but the checker cannot tell that it sends ${requestFor(job)} here.`,
  );
}

export function judgeWhen({ statements, world }: Reading): Verdict {
  const occasions = statements.filter(({ frame }) => frame === "use");
  // One wrong occasion misroutes its requests, however right the others are.
  const misrouting = occasions.find((each) => jobDrawnBy(each, world));
  const verdicts = (misrouting ? [misrouting] : occasions).map((each) =>
    judgeOccasion(each, world),
  );
  return (
    firstOf(verdicts, "pass", "unsure", "fail") ??
    missing(
      `Nothing in the description says when to use the tool, so a model must guess whether ${requestFor(world.job)} comes here. ${FIX}`,
    )
  );
}
