import { directionOf } from "../../checker/meaning/aim";
import type { Job } from "../../checker/meaning/brief";
import type { Statement } from "../../checker/meaning/statements";
import { spaced } from "../../checker/prose/words";
import { code, listOf, quote } from "../../checker/wording";
import { requestFor, toolFor } from "../definition/description/evidence";
import { jobDrawnBy } from "../definition/description/when";
import { jobMisdirectedBy, rulesOutOwnJob } from "../definition/description/when-not";
import { verdictsFrom } from "../definition/inspect";
import { fail, pass, worstOf, type Status, type Verdict } from "../result";
import type { ReadEntry } from "./set";

function verdictOn(
  { inspection, model }: ReadEntry,
  statement: Statement,
  status: Status,
  message: string,
): Verdict {
  return {
    status,
    message,
    quote: statement.sentence,
    ...(status === "unsure" && { model: model.tool.description }),
    disputable: true,
    pointer: inspection.tool.pointers.description,
  };
}

/** The requests that one statement sends to the wrong tool. */
function misrouting(entry: ReadEntry, statement: Statement): Verdict[] {
  const { world } = entry.reading;
  const self = code(entry.inspection.tool.name);
  const others = listOf(statement.tools.map(code), "or");
  const compete = (first: string, second: string, job: Job, how: string): Verdict[] => [
    verdictOn(
      entry,
      statement,
      "fail",
      `${first} and ${second} compete for ${requestFor(job, statement)} It belongs to ${first}, but ${quote(statement.sentence)} ${how}.`,
    ),
  ];
  if (statement.frame === "avoid") {
    const misdirected = jobMisdirectedBy(statement, world);
    if (misdirected)
      return compete(toolFor(misdirected), others, misdirected, `sends it to ${others}`);
    if (!statement.isPlain || !rulesOutOwnJob(statement, world)) return [];
    if (others) return compete(self, others, world.job, `sends it to ${others}`);
    return [
      verdictOn(
        entry,
        statement,
        "fail",
        `${requestFor(world.job, statement)} reaches no tool. It belongs to ${self}, but ${quote(statement.sentence)} rules it out.`,
      ),
    ];
  }
  const drawn = statement.frame === "returns" ? undefined : jobDrawnBy(statement, world);
  const isSideEffect =
    statement.frame === "does" &&
    entry.reading.statements[0] !== statement &&
    !statement.aim.rival.verb;
  return drawn && world.neighbours.includes(drawn) && !isSideEffect
    ? compete(toolFor(drawn), self, drawn, `draws it to ${self}`)
    : [];
}

function judgeRedirections(entry: ReadEntry): Verdict {
  const { inspection, reading } = entry;
  const self = code(inspection.tool.name);
  const named = (statement: Statement): Job[] =>
    reading.world.neighbours.filter(({ name = "" }) => statement.tools.includes(name));
  const redirections = reading.statements.filter((each) => named(each).length > 0);
  const fix = `Say when to use ${listOf(reading.world.neighbours.map(toolFor), "or")} instead.`;
  const verdicts = redirections.map((statement): Verdict => {
    const { aim, sentence } = statement;
    const [job] = named(statement).filter((each) =>
      aim.rivals.some((pull) => pull.job === each && pull.score > 0 && pull.score >= aim.own.score),
    );
    if (job)
      return {
        ...pass(
          `${self} sends ${requestFor(job, statement)} to ${toolFor(job)}: ${quote(sentence)}`,
        ),
        quote: sentence,
      };
    const isEmpty =
      directionOf(aim) === "empty" || (directionOf(aim) === "foreign" && aim.foreign.length > 2);
    return isEmpty
      ? verdictOn(
          entry,
          statement,
          "fail",
          `In ${self}, ${quote(sentence)} does not say for which requests. ${fix}`,
        )
      : verdictOn(
          entry,
          statement,
          "unsure",
          `In ${self}, ${quote(sentence)} names a neighbour, but the checker cannot tell which requests it sends there.`,
        );
  });
  const best = ["pass", "unsure", "fail"]
    .map((status) => verdicts.find((each) => each.status === status))
    .find(Boolean);
  return (
    best ?? {
      ...fail(
        `${self} names no neighbour, so a request that lands there by mistake has nowhere to go. ${fix}`,
      ),
      pointer: inspection.tool.pointers.description,
    }
  );
}

function strangersNamedBy(entry: ReadEntry): Verdict[] {
  const { statements, world } = entry.reading;
  return statements.flatMap((statement) =>
    statement.tools
      .filter((tool) => !world.neighbours.some(({ name = "" }) => spaced(name) === spaced(tool)))
      .map((tool) =>
        verdictOn(
          entry,
          statement,
          "fail",
          `${code(entry.inspection.tool.name)} points to ${code(tool)}, which is not among these tools, so a model may call a name that nothing answers to.`,
        ),
      ),
  );
}

/** Each request of the brief must reach its own tool, and no other, by the learner's words. */
export function judgeBoundaries(entries: ReadEntry[]): Verdict {
  const verdicts = entries.flatMap((entry) => [
    ...entry.reading.statements.flatMap((statement) => misrouting(entry, statement)),
    ...verdictsFrom(entry.inspection.findings, ["description-overlap"]),
    ...strangersNamedBy(entry),
    judgeRedirections(entry),
  ]);
  return worstOf(verdicts, verdicts.map(({ message }) => message).join("\n"));
}
