import { directionOf, isMostlyForeign } from "../../../checker/meaning/aim";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import type { World } from "../../../checker/meaning/world";
import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, requestFor, toolFor } from "./evidence";

const FIX = "Describe the request that should lead to a call.";

/** The other job that a statement draws to this tool, if it clearly draws one. */
export function jobDrawnBy({ aim, isPlain }: Statement): Statement["aim"]["rival"] {
  if (!isPlain) return undefined;
  const isClear =
    directionOf(aim) === "rival" && aim.rivalry - aim.own >= (aim.hasRivalVerb ? 1.5 : 2.5);
  return isClear ? aim.rival : aim.alsoNamed[0];
}

export function judgeOccasion(statement: Statement, world: World): Verdict | undefined {
  const { job, neighbours } = world;
  const { aim, isPlain } = statement;
  const direction = directionOf(aim);
  const drawn = jobDrawnBy(statement);
  if (drawn && neighbours.includes(drawn))
    return about(
      statement,
      "fail",
      `draws another tool's requests. By your words, ${requestFor(drawn, statement)} comes to this tool, and it belongs to ${toolFor(drawn)}. ${FIX}`,
    );
  if (direction === "own" && !isMostlyForeign(aim) && (isPlain || aim.hasOwnVerb))
    return about(
      statement,
      isPlain ? "pass" : "unsure",
      isPlain
        ? `sends ${requestFor(job, statement)} here.`
        : "may say when to use the tool, though not outright.",
    );
  if (!isPlain) return undefined;
  if (direction === "empty")
    return about(
      statement,
      "fail",
      `could be said of any tool, so a model must guess whether ${requestFor(job)} comes here. ${FIX}`,
    );
  if (
    direction === "foreign" &&
    aim.foreign.length > 1 &&
    !statement.terms.some(({ root }) => world.roleWords.has(root))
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
  const verdicts = occasions.map((each) => judgeOccasion(each, world));
  const misrouting = verdicts.find(
    (verdict, place) => verdict?.status === "fail" && jobDrawnBy(occasions[place] as Statement),
  );
  return (
    misrouting ??
    firstOf(verdicts, "pass", "unsure", "fail") ??
    missing(
      `Nothing in the description says when to use the tool, so a model must guess whether ${requestFor(world.job)} comes here. ${FIX}`,
    )
  );
}
