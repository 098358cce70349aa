/** When two students' lines say the same, so that one ruling can settle both. It errs towards "no". */
import { subjectOf } from "../../checker/lint";
import { spaced, stemOf } from "../../checker/prose/words";
import { read } from "../../checker/read/read";
import { toolsIn } from "../../checker/tool";
import type { Answer } from "../../exercises/answers";

/** The names that the student chose. */
export type Names = { tool?: string; parameters: string[] };

/** None of them can turn a sentence round, as "not", "only", "to" or "from" can. */
const SMALL_WORDS = new Set(
  "a an the some this it its my your their is are be do does please just also simply".split(" "),
);

/** In backticks, in snake case or in camel case. */
const NAME = /`[\w.-]+`|\b[a-zA-Z\d]+(?:_+[a-zA-Z\d]+)+\b|\b[a-z]+(?:[A-Z][a-z\d]*)+\b/g;

/** A number with its sign, a word or a symbol. Punctuation is kept only after a negation. */
const TOKEN =
  /(?<!\S)-(?=\d)|\d+(?:[.,:]\d+)+|\b(?:no|not|never)\s*[,.;:!?]|[\p{L}\p{M}\d]+|!=|[%\p{S}]/gu;

export async function namesIn(answer: Answer): Promise<Names> {
  const reading = typeof answer === "string" ? await read(answer) : undefined;
  const [tool, ...others] = reading?.ok ? toolsIn(reading.document.value) : [];
  // Among several tools, a name says which of them is meant.
  if (!tool || others.length > 0) return { parameters: [] };
  return { tool: tool.name, parameters: subjectOf(tool).parameters.map(({ name }) => name) };
}

function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\bcan(?:'t|not)\b/g, "can not")
    .replace(/n't\b/g, " not")
    .replace(/'s\b|\bthis (?:tool|function)\b|`/g, " ");
  return (plain.match(TOKEN) ?? [])
    .filter((word) => !SMALL_WORDS.has(word))
    .map((word) => stemOf(word.replace(/\s*[,.;:!?]$/, ",")));
}

/**
 * Equal for lines with the same words in the same order, but for case, inflection, punctuation,
 * small words and the student's own names. Another tool's name says where a request goes, and stays.
 */
export function likenessOf(line: string, { tool, parameters }: Names): string {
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
