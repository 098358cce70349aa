import { directionOf, isMostlyForeign } from "../../../checker/meaning/aim";
import { VAGUE_VERBS } from "../../../checker/meaning/families";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import { hasCue, isWord } from "../../../checker/meaning/terms";
import type { World } from "../../../checker/meaning/world";
import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, requestFor, toolFor } from "./evidence";
import { rulesOutOwnJob } from "./when-not";

const SUBJECTS = ["this", "the", "tool", "function", "it", "i"];

/** It opens with a verb whose subject is the tool, as a remark such as "Fees may apply" does not. */
export function opensWithAction({ terms }: Statement): boolean {
  const verb = terms.find((term) => !isWord(term, ...SUBJECTS) && !term.text.endsWith("ly"));
  const next = verb && terms[terms.indexOf(verb) + 1];
  return (
    verb !== undefined && !hasCue(verb, "determiner", "auxiliary") && !hasCue(next, "auxiliary")
  );
}

/** "Use this to book a room" says what it does. "Use it for requests to book" says only when. */
const statesPurpose = ({ terms }: Statement): boolean =>
  !terms.some((term) => hasCue(term, "wish", "request")) ||
  terms.some(
    (term, place) =>
      place > 2 && isWord(term, "it", "this") && /s$/.test(terms[place + 1]?.text ?? ""),
  );

export function judgeAction(
  statement: Statement,
  { job, neighbours, onlyReads }: World,
  first?: Statement,
): Verdict | undefined {
  const { aim, isPlain, terms } = statement;
  const direction = directionOf(aim);
  const tellsResult = terms.some((term) => hasCue(term, "result")) && !isPlain;
  const namesJob = aim.hasOwnVerb || (onlyReads && tellsResult && aim.topical.length > 0);
  if (direction === "own" && namesJob && aim.alsoNamed.length === 0) {
    if (isMostlyForeign(aim))
      return about(
        statement,
        "unsure",
        `names this tool's job, but ${foreignWords(statement)} seem to be about something else.`,
      );
    if (
      isPlain ||
      (tellsResult
        ? onlyReads ||
          statement === first ||
          (terms.some((term) => isWord(term, "it", "this", "by")) && aim.own >= 3)
        : statesPurpose(statement))
    )
      return about(statement, "pass", `says that the tool ${job.does}.`);
  }
  if (!isPlain) return undefined;
  const rival = direction === "rival" ? aim.rival : aim.alsoNamed[0];
  if (rival && (aim.hasRivalVerb || aim.alsoNamed.length > 0)) {
    const isNeighbour = neighbours.includes(rival);
    if (aim.alsoNamed.length === 0 && aim.rivalry - aim.own < 2.5 && aim.topical.length > 0)
      return about(
        statement,
        "unsure",
        `may say that the tool ${job.does}, but its verb usually means another job.`,
      );
    const consequence = isNeighbour
      ? `says the job of ${toolFor(rival)}. By your words, ${requestFor(rival, statement)} comes to this tool.`
      : `says another job. By your words, ${requestFor(job)} has no tool to go to.`;
    return about(statement, "fail", `${consequence} Say that it ${job.does}.`);
  }
  if (direction === "foreign")
    return about(
      statement,
      "fail",
      `is about ${foreignWords(statement)}, so nothing draws ${requestFor(job)} to this tool. Say that it ${job.does}.`,
    );
  const isVague =
    !opensWithAction(statement) || terms.slice(0, 3).some(({ root }) => VAGUE_VERBS.has(root));
  if (direction === "empty" || aim.topical.length === 0 || (isVague && aim.own < 1.5))
    return about(
      statement,
      "fail",
      `does not say which job the tool does, so a model has only the name to go on. Say that it ${job.does}.`,
    );
  if (direction === "own" && aim.own >= 3)
    return about(statement, "pass", `says that the tool ${job.does}.`);
  return about(
    statement,
    "unsure",
    `may say that the tool ${job.does}, but the checker does not know its verb.`,
  );
}

export function judgeWhat({ statements, world }: Reading): Verdict {
  const { job } = world;
  const denial = statements.find(
    (each) => each.frame === "avoid" && !each.isPlain && rulesOutOwnJob(each),
  );
  if (denial)
    return about(
      denial,
      "fail",
      `denies the tool's own job. By your words, ${requestFor(job, denial)} has no tool to go to.`,
    );
  const actions = statements.filter(({ frame }) => frame === "does");
  const verdicts = actions.map((each) =>
    judgeAction(each, world, statements[0]?.sentence === each.sentence ? each : undefined),
  );
  // The opening statement is the one that says what the tool does. Later ones may tell of side effects.
  const opening = verdicts.find(
    (verdict, place) =>
      verdict &&
      !statements.some(
        (each) =>
          each.frame === "returns" &&
          each.terms.at(-1) === actions[place]?.terms.at(-1) &&
          verdict.status === "fail" &&
          !actions[place]?.aim.hasRivalVerb,
      ),
  );
  return (
    firstOf(verdicts, "pass") ??
    opening ??
    missing(
      `Nothing in the description says what the tool does, so a model has only the name to go on. Open by saying that it ${job.does}.`,
    )
  );
}
