import type { Cue } from "../../../checker/meaning/cues";
import type { Statement } from "../../../checker/meaning/statements";
import { hasCue, isContent, isWord } from "../../../checker/meaning/terms";
import type { Part } from ".";

const TRACES: Record<Part, Cue[]> = {
  what: [],
  returns: ["result", "receipt"],
  when: ["use", "wish", "request", "condition"],
  "when-not": ["negation", "refusal", "redirection", "contrast"],
};

/**
 * No list covers English. A sentence that serves no other line, and has a trace of the missing
 * one, may be an unusual way to say it.
 */
export function spareStatementFor(part: Part, spare: Statement[]): Statement | undefined {
  return spare.find(({ frame, terms, aim, said }) => {
    if (part === "what") return frame !== "avoid" && aim.lead > 0 && aim.topical.length > 0;
    const hasTrace = said.some(
      (term) => hasCue(term, ...TRACES[part]) || (part === "when-not" && term.isTool),
    );
    const isIdiom = said.some((term) => hasCue(term, "idiom"));
    const isAboutJob =
      part === "returns" ||
      said.some((term) => term.isTool || isWord(term, "this") || hasCue(term, "wish")) ||
      aim.topical.length > 0 ||
      said.some((term) => hasCue(term, "person", "use"));
    return (
      hasTrace &&
      !isIdiom &&
      isAboutJob &&
      terms.filter(isContent).length > 0 &&
      (part !== "when" || frame !== "avoid" || said.some((term) => hasCue(term, "use")))
    );
  });
}
