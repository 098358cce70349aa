/** When two students' lines say the same, so that one ruling can settle both. It errs towards "no". */
import { spaced, stemOf } from "../../checker/prose/words";
import { read } from "../../checker/read/read";
import { parametersOf } from "../../checker/schema/parameters";
import { toolsIn } from "../../checker/tool";
import type { Answer } from "../../exercises/answers";

/** The names that the student chose. */
type Names = { tool?: string; parameters: string[] };

/** None of them can turn a sentence round, as "not", "just", "some", "to" or "from" can. */
const SMALL_WORDS = new Set(
  "a an the this it its my your their is are be do does please also".split(" "),
);

/** In backticks, in snake case or in camel case. */
const NAME = /`[\w.-]+`|\b[a-zA-Z\d]+(?:_+[a-zA-Z\d]+)+\b|\b[a-z]+(?:[A-Z][a-z\d]*)+\b/g;

/** A word, a dash or any other mark, since marks say how far a negation reaches. */
const TOKEN = /[\p{L}\p{M}\d]+|(?<!\S)-|\n|[^\s"'“”_-]/gu;

/** Reading an answer is slow for a whole class, and is not needed for a line with no name in it. */
export async function namesFor(line: string, answer: Answer): Promise<Names> {
  const reading = typeof answer === "string" && line.match(NAME) ? await read(answer) : undefined;
  const [tool, ...others] = reading?.ok ? toolsIn(reading.document.value) : [];
  // Among several tools, a name says which of them is meant.
  if (!tool || others.length > 0) return { parameters: [] };
  return { tool: tool.name, parameters: parametersOf(tool).map(({ name }) => name) };
}

function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\bcan(?:'t|not)\b/g, "can not")
    .replace(/n't\b/g, " not")
    .replace(/'s\b|\bthis (?:tool|function)\b|`|[.!]\s*$/g, " ");
  // "Scheduled events" exist already, and "scheduling events" makes them.
  const rootOf = (word: string): string => (word.endsWith("ed") ? word : stemOf(word));
  return (plain.match(TOKEN) ?? []).filter((word) => !SMALL_WORDS.has(word)).map(rootOf);
}

/**
 * Equal for lines with the same words and marks in the same order, but for case, "-s" and "-ing",
 * small words and the student's own names. Another tool's name says where a request goes, and stays.
 */
export function groupingKeyOf(line: string, { tool, parameters }: Names): string {
  const named = (line.match(NAME) ?? []).map(spaced);
  const own = new Set(named.filter((name) => parameters.map(spaced).includes(name)));
  function standIn(written: string): string {
    const name = spaced(written);
    if (name === spaced(tool ?? "")) return "this tool";
    // With two of them, which stands where is part of the sense.
    return own.size === 1 && own.has(name) ? "thisparameter" : name;
  }
  // A line that is only a name is about that name.
  const isAllNames = wordsIn(line.replace(NAME, " ")).length === 0;
  return wordsIn(line.replace(NAME, isAllNames ? spaced : standIn)).join(" ") || line;
}
