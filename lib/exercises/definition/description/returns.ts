import { resultOf } from "../../../checker/meaning/results";
import type { Reading } from "../../../checker/meaning/read-description";
import type { Statement } from "../../../checker/meaning/statements";
import type { World } from "../../../checker/meaning/world";
import { listOf } from "../../../checker/wording";
import type { Verdict } from "../../result";
import { about, firstOf, foreignWords, missing, toolFor } from "./evidence";

const fixFor = ({ job }: World): string =>
  `Name what a call gives, such as its ${listOf(job.returns.slice(0, 2), "or") || "id"}.`;

export function judgeResult(statement: Statement, world: World): Verdict | undefined {
  const result = resultOf(statement, world);
  const fix = fixFor(world);
  if (result.kind === "fitting")
    return about(
      statement,
      statement.isPlain || result.isSure ? "pass" : "unsure",
      statement.isPlain || result.isSure
        ? "says what comes back."
        : "may say what comes back, though not outright.",
    );
  if (!statement.isPlain) return undefined;
  switch (result.kind) {
    case "denied":
      return about(
        statement,
        "fail",
        `says only what does not come back, so a model cannot tell the user how the call went. ${fix}`,
      );
    case "empty":
      return about(
        statement,
        "fail",
        `could be said of any tool, so a model cannot plan its next step. ${fix}`,
      );
    case "rival":
      return about(
        statement,
        "fail",
        `tells what ${world.neighbours.includes(result.job) ? toolFor(result.job) : "another job"} would give. A model would call this tool to get that. ${fix}`,
      );
    case "foreign":
      return about(
        statement,
        "fail",
        `promises ${foreignWords(statement)}, which a tool that ${world.job.does} does not give. ${fix}`,
      );
    case "doubtful":
      return about(
        statement,
        "unsure",
        "tells of a result, but the checker cannot see that it is this tool's.",
      );
  }
}

export function judgeReturns({ statements, world }: Reading): Verdict {
  const verdicts = statements
    .filter(({ frame }) => frame === "returns")
    .toSorted((a, b) => Number(b.isPlain) - Number(a.isPlain));
  const plain = verdicts.filter(({ isPlain }) => isPlain);
  return (
    firstOf(
      (plain.length > 0 ? plain : verdicts).map((each) => judgeResult(each, world)),
      "pass",
      "unsure",
      "fail",
    ) ??
    missing(
      `Nothing in the description says what comes back, so a model cannot plan its next step or tell the user what to expect. ${fixFor(world)}`,
    )
  );
}
