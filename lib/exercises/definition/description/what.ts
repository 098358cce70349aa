import { directionOf, isMostlyForeign } from "../../../checker/meaning/aim";
import { LIGHT_VERBS, VAGUE_VERBS } from "../../../checker/meaning/families";
import { has, predicateOf } from "../../../checker/meaning/grammar";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import { hasCue, isWord } from "../../../checker/meaning/terms";
import { familyOfJob } from "../../../checker/meaning/vocabulary";
import type { World } from "../../../checker/meaning/world";
import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, requestFor, toolFor } from "./evidence";
import { rulesOutOwnJob } from "./when-not";

/** It opens with a verb whose subject is the tool, as a remark such as "Fees may apply" does not. */
export function opensWithAction({ terms }: Statement): boolean {
  const verb = predicateOf(terms);
  const next = verb && terms[terms.indexOf(verb) + 1];
  return verb !== undefined && !hasCue(verb, "determiner") && !hasCue(next, "auxiliary");
}

/** "Use this to book a room" says what it does. "Use it for requests to book" and "Returns the booking" do not. */
function isSaidOfTool(
  { terms, isPlain, aim }: Statement,
  { onlyReads }: World,
  isOpening: boolean,
): boolean {
  if (isPlain) return true;
  const resumes = terms.some(
    (term, place) => place > 2 && isWord(term, "it", "this", "by", "after"),
  );
  if (has(terms, "result"))
    return onlyReads || (aim.own.verb !== undefined && (isOpening || resumes));
  return !has(terms, "wish", "request") || resumes;
}

function namesOwnJob({ aim, terms }: Statement, { job, onlyReads }: World): boolean {
  if (aim.alsoNamed.length > 0 || aim.lead < 0 || directionOf(aim) === "foreign") return false;
  if (aim.own.verb) return true;
  if (onlyReads && has(terms, "result")) return aim.topical.length > 0;
  // "Puts text into another language" has no verb of the job, and is still plain enough.
  const isLight = LIGHT_VERBS.has(predicateOf(terms)?.root ?? "");
  const makesThing = isLight && aim.lead > 0 && ["create", "send"].includes(familyOfJob(job) ?? "");
  return aim.topical.length > 0 && (makesThing || aim.own.detail >= (isLight ? 1 : 2));
}

/** No other job is described with these. */
const REMOVAL = /^(?:delete|cancel|erase|destroy)s?$/;

function judgeOtherJob(statement: Statement, { job, neighbours }: World): Verdict | undefined {
  const { rival, lead, alsoNamed, own, topical } = statement.aim;
  const isRemoval =
    familyOfJob(rival.job) === "remove" && REMOVAL.test(predicateOf(statement.terms)?.text ?? "");
  const other = alsoNamed[0] ?? ((lead < 0 || isRemoval) && rival.verb ? rival.job : undefined);
  if (!other) return undefined;
  const isSure =
    alsoNamed.length > 0 ||
    topical.length === 0 ||
    (!own.verb && own.detail < (rival.verb === "listed" ? 2.5 : 1.5) && lead <= -1) ||
    (own.verb !== "listed" && isRemoval) ||
    lead <= -3.5;
  if (!isSure)
    return about(
      statement,
      "unsure",
      `may say that the tool ${job.does}, but its verb usually means another job.`,
    );
  const consequence = neighbours.includes(other)
    ? `says the job of ${toolFor(other)}. By your words, ${requestFor(other, statement)} comes to this tool.`
    : `says another job. By your words, ${requestFor(job)} has no tool to go to.`;
  return about(statement, "fail", `${consequence} Say that it ${job.does}.`);
}

export function judgeAction(
  statement: Statement,
  world: World,
  isOpening = false,
): Verdict | undefined {
  const { job } = world;
  const { aim, isPlain, terms } = statement;
  if (namesOwnJob(statement, world) && isSaidOfTool(statement, world, isOpening)) {
    const isBare =
      aim.topical.length === 0 &&
      aim.own.detail === 0 &&
      !terms.some((term) => isWord(term, "it", "one", "them"));
    if (isBare)
      return about(
        statement,
        "unsure",
        "has the right verb, but does not name what the tool acts on.",
      );
    return isMostlyForeign(aim)
      ? about(
          statement,
          "unsure",
          `names this tool's job, but ${foreignWords(statement)} may be about something else.`,
        )
      : about(statement, "pass", `says that the tool ${job.does}.`);
  }
  if (!isPlain) return undefined;
  const otherJob = directionOf(aim) === "foreign" ? undefined : judgeOtherJob(statement, world);
  if (otherJob) return otherJob;
  if (directionOf(aim) === "foreign")
    return about(
      statement,
      "fail",
      `is about ${foreignWords(statement)}, so nothing draws ${requestFor(job)} to this tool. Say that it ${job.does}.`,
    );
  const isVague = !opensWithAction(statement) || VAGUE_VERBS.has(predicateOf(terms)?.root ?? "");
  if (aim.own.detail === 0 && (aim.topical.length === 0 || isVague))
    return about(
      statement,
      "fail",
      `does not say which job the tool does, so a model has only the name to go on. Say that it ${job.does}.`,
    );
  return about(
    statement,
    "unsure",
    `may say that the tool ${job.does}, but the checker does not know its verb.`,
  );
}

export function judgeWhat({ statements, world }: Reading): Verdict {
  const { job } = world;
  const denial = statements.find(
    (each) => each.frame === "avoid" && !each.isPlain && rulesOutOwnJob(each, world),
  );
  if (denial)
    return about(
      denial,
      "fail",
      `denies the tool's own job. By your words, ${requestFor(job, denial)} has no tool to go to.`,
    );
  const results = statements
    .filter(({ frame }) => frame === "returns")
    .map(({ terms }) => terms.at(-1));
  const verdicts = statements
    .filter(({ frame }) => frame === "does")
    .map((statement) => {
      const verdict = judgeAction(statement, world, statement.sentence === statements[0]?.sentence);
      const isOnlyResult = results.includes(statement.terms.at(-1)) && statement !== statements[0];
      return isOnlyResult && verdict?.status === "fail" ? undefined : verdict;
    });
  // The opening statement is the one that says what the tool does. Later ones may tell of side effects.
  return (
    firstOf(verdicts, "pass") ??
    verdicts.find(Boolean) ??
    missing(
      `Nothing in the description says what the tool does, so a model has only the name to go on. Open by saying that it ${job.does}.`,
    )
  );
}
