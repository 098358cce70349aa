import { directionOf, foreignness } from "../../../checker/meaning/aim";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import { fillerIn } from "../../../checker/prose/filler";
import { sentencesOf } from "../../../checker/prose/sentences";
import { quote } from "../../../checker/wording";
import type { Verdict } from "../../result";
import { about, foreignWords, missing, requestFor, toolFor } from "./evidence";
import { judgeAction, opensWithAction } from "./what";
import { judgeResult } from "./returns";
import { judgeOccasion } from "./when";
import { judgeLimit, rulesOutOwnJob } from "./when-not";

function fillersIn(description: string): Verdict[] {
  return sentencesOf(description).flatMap((sentence) => {
    const filler = fillerIn(sentence);
    const message = `${quote(sentence)} ${filler}. Replace it with something true of this tool.`;
    return filler ? [{ ...missing(message), quote: sentence }] : [];
  });
}

function judgeStray(statement: Statement, { statements, world }: Reading): Verdict[] {
  const { frame, aim, isPlain, sentence } = statement;
  const ofSentence = statements.filter((each) => each.sentence === sentence);
  const isResult = frame === "does" && ofSentence.some((each) => each.frame === "returns");
  if (!isPlain || isResult || (ofSentence[0] !== statement && frame === "does")) return [];
  const isForeign =
    ofSentence.every((each) => each.aim.topical.length === 0) && directionOf(aim) === "foreign";
  const isStated =
    frame === "does" && opensWithAction(statement) && /s$/.test(statement.terms[0]?.text ?? "");
  const isMisjudged =
    frame === "use"
      ? judgeOccasion(statement, world)
      : frame === "returns"
        ? judgeResult(statement, world)
        : frame === "avoid" && statement.tools.length > 0 && judgeLimit(statement, world);
  if (
    isForeign &&
    (isStated || (isMisjudged && isMisjudged.status === "fail")) &&
    foreignness(aim.foreign) >= (frame === "does" ? 2 : 1)
  )
    return [
      about(
        statement,
        "fail",
        `is about ${foreignWords(statement)}, and so about some other tool. Rewrite it for this one.`,
      ),
    ];
  const rival = aim.rival.job;
  const claimsJob =
    frame === "does" &&
    isStated &&
    directionOf(aim) === "rival" &&
    -aim.lead >= 3 &&
    aim.topical.length > 0 &&
    judgeAction(statement, world)?.status === "fail";
  if (claimsJob && rival && world.neighbours.includes(rival))
    return [
      about(
        statement,
        "fail",
        `claims the job of ${toolFor(rival)}. By your words, ${requestFor(rival, statement)} comes to this tool too.`,
      ),
    ];
  const drawsOwnJob = statements.find(
    (each) => each.frame === "use" && each.isPlain && directionOf(each.aim) === "own",
  );
  if (frame === "avoid" && drawsOwnJob && rulesOutOwnJob(statement, world))
    return [
      about(
        statement,
        "fail",
        `contradicts ${quote(drawsOwnJob.sentence)} Keep the one that you mean.`,
      ),
    ];
  return [];
}

/** Sentences that fill space, are about another tool, or contradict the rest. */
export function judgeStrays(description: string, reading: Reading): Verdict[] {
  return [
    ...fillersIn(description),
    ...reading.statements.flatMap((each) => judgeStray(each, reading)),
  ];
}

const MOST_DOUBTS = 2;

/** One unusual sentence is a matter of style. When most are, a model will not follow them either. */
export function judgeDoubts(parts: Verdict[], description: string): Verdict[] {
  const doubts = parts.filter(({ status }) => status === "unsure").length;
  const message = `The checker cannot tell what ${doubts} of the description's ${parts.length} parts say of this tool. Write them in plainer words.`;
  return doubts > MOST_DOUBTS ? [{ ...missing(message), quote: description }] : [];
}
