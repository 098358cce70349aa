import { ANSWERS } from "./test-class";

/** Short words that change the meaning of few sentences. */
const FILLERS = "own same real main full usual exact given whole plain".split(" ");

/** The space before the last word of a phrase that begins a sentence or a string. */
const PROSE =
  /(?<=(?:["'`][a-z]|(?:["'`.:#] ?|^ *)[A-Z])[\w'-]*(?: [\w'-]+)*) (?=[\w'-]+(?![\w'-]| \w))/gm;

/**
 * The grader remembers sentences, so a hall that repeated the banks would be graded faster than a
 * real one. Each time that an answer is used again, its sentences get other words.
 */
export function nthAnswer(index: number): string {
  const answer = ANSWERS[index % ANSWERS.length] as string;
  const lap = Math.floor(index / ANSWERS.length);
  if (lap === 0) return answer;
  const words = [...String(lap)].map((digit) => FILLERS[Number(digit)]);
  return answer.replace(PROSE, ` ${words.join(" ")} `);
}
