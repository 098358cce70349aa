import { directionOf } from "../../../checker/meaning/aim";
import type { Job } from "../../../checker/meaning/brief";
import { EVERYDAY } from "../../../checker/meaning/cues";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import { has } from "../../../checker/meaning/grammar";
import { isWord, termsOf, type Term } from "../../../checker/meaning/terms";
import type { World } from "../../../checker/meaning/world";
import { code, listOf } from "../../../checker/wording";
import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, requestFor, toolFor } from "./evidence";

const FIX = "Name a nearby job that it does not do, or the tool that does.";

/** "Not for refunding gift cards" rules out some cases of the job. "Not for refunding" rules out all. */
export function rulesOutOwnJob({ aim, tools, said }: Statement, { things }: World): boolean {
  const { lead, narrowing, foreign, alsoNamed } = aim;
  if (alsoNamed.length > 0 || said.some((term) => isWord(term, "already"))) return false;
  // "Unless it is a refund, use …" says the opposite, and "for …, use …" may fit the tool that it names.
  const fitsNamed = aim.rivals.some(
    ({ job, score }) => tools.includes(job.name ?? "") && score > 1,
  );
  const namesStranger = tools.some((tool) => !aim.rivals.some(({ job }) => job.name === tool));
  if (
    fitsNamed ||
    namesStranger ||
    !(
      aim.own.verb ||
      (narrowing.length === 0 && aim.own.detail >= 2.5 && !said.some(({ text }) => text === "back"))
    ) ||
    (tools.length > 0 && said.some((term) => isWord(term, "unless")))
  )
    return false;
  const isOfSomeCases =
    foreign.length > 0 ||
    narrowing.some((term) => isWord(term, "automatically")) ||
    (tools.length > 0 && narrowing.length > 0);
  // Where a neighbour has the same verb, the tool's own things decide.
  const isWholeJob =
    aim.own.verb === "listed" &&
    narrowing.length === 0 &&
    aim.rival.detail === 0 &&
    aim.topical.some(({ root }) => things.has(root));
  return (
    (isWholeJob && lead >= 0 && tools.length === 0) ||
    lead >= Math.max(isOfSomeCases ? 6 : 0, 1.5 + 1.5 * narrowing.length)
  );
}

/** The job that a statement sends to a tool that does not do it. */
export function jobMisdirectedBy(
  { aim, tools }: Statement,
  { neighbours }: World,
): Job | undefined {
  const { rival, rivals, lead, alsoNamed } = aim;
  const named = rivals.find(({ job }) => tools.length === 1 && job.name === tools[0]);
  if (!named || named.score > 0.5 || alsoNamed.length > 0 || !neighbours.includes(rival.job))
    return undefined;
  return lead < 0 && (rival.verb === "listed" || rival.detail >= 2) ? rival.job : undefined;
}

/** The nouns in the names of tools that are neither sent with this one nor about anything in its world. */
function strangeToolsIn(
  { tools }: Statement,
  { vocabulary, familiar, neighbours }: World,
): Term[][] {
  return tools
    .filter((tool) => !neighbours.some(({ name }) => name === tool))
    .map((tool) => termsOf(tool.replaceAll("_", " ")).slice(1))
    .filter(
      (nouns) =>
        !nouns.some(
          ({ root }) => vocabulary.topical.has(root) || familiar.has(root) || EVERYDAY.has(root),
        ),
    );
}

/** Neither its words nor the tools that it names are of this world. */
function isOfOtherWorld(statement: Statement, world: World): boolean {
  const { aim, tools } = statement;
  const strange = strangeToolsIn(statement, world);
  if (strange.length >= 2 && strange.length === tools.length) return true;
  const subjects = new Set([...aim.foreign, ...strange.flat()].map(({ root }) => root));
  return (
    strange.length === tools.length && aim.topical.length === 0 && subjects.size >= 4 + tools.length
  );
}

function stillDrawn({ neighbours: [neighbour] }: World): string {
  return neighbour
    ? `Nothing keeps ${requestFor(neighbour)} away from it.`
    : "A model will also pick it for requests that only look alike.";
}

export function judgeLimit(statement: Statement, world: World): Verdict | undefined {
  const { job, neighbours } = world;
  const { aim, tools, isPlain } = statement;
  const names = listOf(tools.map(code), "or");
  if (rulesOutOwnJob(statement, world)) {
    const fate = tools.length > 0 ? `goes to ${names}` : "does not come to this tool";
    return about(
      statement,
      "fail",
      `rules out the tool's own job. By your words, ${requestFor(job, statement)} ${fate}. ${FIX}`,
    );
  }
  const misdirected = jobMisdirectedBy(statement, world);
  if (misdirected)
    return about(
      statement,
      "fail",
      `names the wrong tool. By your words, ${requestFor(misdirected, statement)} goes to ${names}, and it belongs to ${toolFor(misdirected)}.`,
    );
  if (isPlain && isOfOtherWorld(statement, world))
    return about(
      statement,
      "fail",
      `is about ${foreignWords(statement)}, which nobody would ask of this tool. ${stillDrawn(world)} ${FIX}`,
    );

  const direction = directionOf(aim);
  const pointsAway = direction === "rival" && (isPlain || aim.rival.verb);
  const [neighbour] = [...(pointsAway ? [aim.rival.job] : []), ...aim.alsoNamed].filter((each) =>
    neighbours.includes(each),
  );
  if (tools.length > 0 && strangeToolsIn(statement, world).length === tools.length)
    return about(
      statement,
      "unsure",
      `points to ${names}, which is not among the tools that this one is sent with.`,
    );
  if (neighbour)
    return about(statement, "pass", `sends ${requestFor(neighbour, statement)} elsewhere.`);
  if (pointsAway && (aim.rival.job === world.unserved || aim.topical.length > 0))
    return about(statement, "pass", "names a nearby job that the tool does not do.");
  if (tools.length > 0 && !aim.isEmpty && (direction !== "own" || aim.narrowing.length > 0))
    return about(statement, "pass", `sends some requests to ${names}.`);
  if (!isPlain && !aim.rival.verb && aim.topical.length === 0) return undefined;
  if (aim.isEmpty && tools.length === 0)
    return about(
      statement,
      "fail",
      `could be said of any tool, so it keeps no request away. ${FIX}`,
    );
  return about(
    statement,
    "unsure",
    "sets a limit, but the checker cannot tell which requests it keeps away.",
  );
}

export function judgeWhenNot({ statements, world }: Reading): Verdict {
  const limits = statements.filter(({ frame }) => frame === "avoid");
  const misrouting = limits.find(
    (each) => (each.isPlain && rulesOutOwnJob(each, world)) || jobMisdirectedBy(each, world),
  );
  const verdicts = (misrouting ? [misrouting] : limits).map((each) => judgeLimit(each, world));
  const restriction = statements.find(
    ({ frame, terms }) =>
      frame !== "avoid" && has(terms, "restriction") && terms.some((term) => isWord(term, "new")),
  );
  return (
    firstOf(verdicts, "pass", "unsure", "fail") ??
    (restriction &&
      about(restriction, "unsure", "limits the tool, but names nothing that it is not for.")) ??
    missing(`Nothing in the description says when not to use the tool. ${stillDrawn(world)} ${FIX}`)
  );
}
