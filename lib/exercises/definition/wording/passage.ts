import { rootsOf } from "../../../checker/meaning/roots";
import { GENERAL_WORDS, VAGUE_WORDS } from "../../../checker/meaning/roles/vocabulary";
import { isOtherLanguage } from "../../../checker/prose/language";
import { contentStems, wordsOf } from "../../../checker/prose/words";
import { quote } from "../../../checker/wording";
import { fail, pass, type Verdict } from "../../result";

/** A name or a description that the learner wrote, with the solution's for the same place. */
export type Passage = {
  text: string;
  pointer: string;
  model: string;
  /** Every text that is known to be about this tool. */
  world: string[];
};

/** How a passage gives a fact. */
export type Told = "rightly" | "wrongly" | "unclearly" | "not";

export const covered = ({ text }: Passage): Verdict => ({
  ...pass(`${quote(text)} covers this.`),
  quote: text,
});

export const refused = ({ text, pointer }: Passage, message: string): Verdict => ({
  ...fail(message),
  pointer,
  ...(text ? { quote: text, disputable: true } : {}),
});

export const doubted = (passage: Passage, message: string): Verdict => ({
  ...refused(passage, message),
  status: "unsure",
  model: passage.model,
});

export const unplaced = (passage: Passage, ask: string): Verdict =>
  doubted(passage, `The checker cannot tell whether ${quote(passage.text)} covers this. ${ask}`);

/** The words of a text that carry meaning, and that neither the world nor any tool would have. */
export function unknownWords(text: string, world: string[]): string[] {
  const known = new Set([...world.flatMap(rootsOf), ...GENERAL_WORDS, ...VAGUE_WORDS]);
  return wordsOf(text).filter(
    (word) =>
      /^\p{L}{3}/u.test(word) &&
      contentStems(word).length > 0 &&
      !rootsOf(word).every((root) => known.has(root)),
  );
}

/** A letter or two only fills the space. A range such as "1-9" says something. */
export function hasWords(text: string): boolean {
  return (
    isOtherLanguage(text) || /\d\D+\d/.test(text) || wordsOf(text).some((word) => word.length > 2)
  );
}
