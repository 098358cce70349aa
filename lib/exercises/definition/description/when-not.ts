import { directionOf } from "../../../checker/meaning/aim";
import type { Job } from "../../../checker/meaning/brief";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import { hasCue, isWord } from "../../../checker/meaning/terms";
import type { World } from "../../../checker/meaning/world";
import { code, listOf } from "../../../checker/wording";
import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, requestFor, toolFor } from "./evidence";

const FIX = "Name a nearby job that it does not do, or the tool that does.";

/** "Not for refunding gift cards" rules out some cases of the job. "Not for refunding" rules out all. */
export function rulesOutOwnJob({ aim, tools }: Statement): boolean {
  const lead = aim.own - aim.rivalry;
  const isOfOneCase =
    aim.narrowing.some((term) => isWord(term, "already")) ||
    (tools.length > 0 && aim.narrowing.length > 0 && lead < 6);
  if (isOfOneCase || (aim.foreign.length > 0 && lead < 6)) return false;
  const narrowing = aim.narrowing.length;
  return directionOf(aim) === "own" && aim.alsoNamed.length === 0 && lead >= 2 + 1.5 * narrowing;
}

/** The job that a statement sends to a tool that does not do it. */
export function jobMisdirectedBy(
  { aim, tools }: Statement,
  { neighbours }: World,
): Job | undefined {
  const named = neighbours.filter(({ name = "" }) => tools.includes(name));
  const { rival } = aim;
  if (
    !rival ||
    !neighbours.includes(rival) ||
    named.length !== tools.length ||
    named.length !== 1 ||
    aim.alsoNamed.length > 0
  )
    return undefined;
  const lead = aim.rivalry - Math.max(...named.map((job) => aim.scores.get(job) ?? 0));
  return directionOf(aim) === "rival" &&
    aim.hasRivalVerb &&
    lead >= 3 &&
    named.every((job) => (aim.scores.get(job) ?? 0) < 2)
    ? rival
    : undefined;
}

function judgeLimit(statement: Statement, world: World): Verdict | undefined {
  const { job, neighbours } = world;
  const { aim, tools, isPlain } = statement;
  const direction = directionOf(aim);
  const names = listOf(tools.map(code), "or");
  if (rulesOutOwnJob(statement)) {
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
  const rival = direction === "rival" ? aim.rival : aim.alsoNamed[0];
  if (rival && neighbours.includes(rival) && (isPlain || aim.hasRivalVerb))
    return about(statement, "pass", `sends ${requestFor(rival, statement)} elsewhere.`);

  if (
    tools.length > 0 &&
    direction !== "empty" &&
    (direction !== "own" || aim.narrowing.length > 0)
  )
    return about(statement, "pass", `sends some requests to ${names}.`);
  if (!isPlain && !aim.hasRivalVerb && aim.topical.length === 0) return undefined;
  if (direction === "empty" && tools.length === 0)
    return about(
      statement,
      "fail",
      `could be said of any tool, so it keeps no request away. ${FIX}`,
    );
  if (direction === "foreign" && aim.foreign.length > 3)
    return about(
      statement,
      "fail",
      `is about ${foreignWords(statement)}, which nobody would ask of this tool. ${stillDrawn(world)} ${FIX}`,
    );
  return about(
    statement,
    "unsure",
    "sets a limit, but the checker cannot tell which requests it keeps away.",
  );
}

function stillDrawn({ neighbours: [neighbour] }: World): string {
  return neighbour
    ? `Nothing keeps ${requestFor(neighbour)} away from it.`
    : "A model will also pick it for requests that only look alike.";
}

export function judgeWhenNot({ statements, world }: Reading): Verdict {
  const limits = statements.filter(({ frame }) => frame === "avoid");
  const verdicts = limits.map((each) => judgeLimit(each, world));
  const misrouting = verdicts.find((_verdict, place) => {
    const limit = limits[place] as Statement;
    return (limit.isPlain && rulesOutOwnJob(limit)) || jobMisdirectedBy(limit, world);
  });
  const restriction = statements.find(
    ({ frame, terms }) =>
      frame !== "avoid" &&
      terms.some(
        (term, place) =>
          hasCue(term, "restriction") && terms.slice(place).some(({ text }) => text === "new"),
      ),
  );
  return (
    misrouting ??
    firstOf(
      [
        ...verdicts,
        restriction &&
          about(restriction, "unsure", "limits the tool, but names nothing that it is not for."),
      ],
      "pass",
      "unsure",
      "fail",
    ) ??
    missing(`Nothing in the description says when not to use the tool. ${stillDrawn(world)} ${FIX}`)
  );
}
