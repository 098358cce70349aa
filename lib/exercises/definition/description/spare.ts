import { directionOf } from "../../../checker/meaning/aim";
import type { Statement } from "../../../checker/meaning/statements";
import { hasContent, hasCue, hasTool, hasWord, isWord } from "../../../checker/meaning/terms";
import type { Part } from "./evidence";

const isAboutTool = ({ aim, clause }: Statement): boolean =>
  aim.topical.length > 0 ||
  hasTool(clause) ||
  hasWord(clause.slice(1), "this") ||
  hasCue(clause, "person", "use", "wish");

/**
 * No list covers English. A clause that serves no other line, and has a trace of the missing one,
 * may be an unusual way to say it.
 */
const HAS_TRACE: Record<Part, (statement: Statement) => boolean> = {
  what: ({ frame, aim, clause }) =>
    frame !== "avoid" && aim.lead > 0 && aim.topical.length > 0 && !hasCue(clause, "result"),
  returns: ({ frame, clause }) =>
    frame !== "use" &&
    hasContent(clause) &&
    hasCue(clause, "result", "receipt", "giving") &&
    (!hasWord(clause, "given provided") ||
      (hasCue(clause, "receipt") && !hasWord(clause, "must if unless"))),
  when: (statement) => {
    const { frame, clause } = statement;
    const hasOccasion =
      hasCue(clause, "use", "wish", "request", "condition") ||
      clause.some(({ isQuoted }) => isQuoted);
    return (
      frame !== "avoid" &&
      hasOccasion &&
      hasContent(clause) &&
      isAboutTool(statement) &&
      !hasCue(clause, "idiom")
    );
  },
  "when-not": (statement) => {
    const { aim, clause } = statement;
    const turnsAway =
      hasTool(clause) ||
      hasCue(clause, "negation", "refusal", "redirection", "contrast") ||
      hasWord(clause, "otherwise");
    const namesOtherJob =
      directionOf(aim) === "rival" && aim.rival.job.name !== undefined && aim.rival.score >= 2;
    return (
      !hasCue(clause, "idiom") &&
      hasContent(clause) &&
      (namesOtherJob || (turnsAway && isAboutTool(statement)))
    );
  },
};

/** "Creates an event and devolves its id" has a result in a clause that serves another line. */
function goesOnToId({ frame, clause }: Statement): boolean {
  const and = clause.findIndex((term) => isWord(term, "and"));
  return frame === "does" && and > 0 && hasWord(clause.slice(and + 2), "id identifier link");
}

export function traceOf(part: Part, spare: Statement[], all: Statement[]): Statement | undefined {
  return spare.find(HAS_TRACE[part]) ?? (part === "returns" ? all.find(goesOnToId) : undefined);
}
