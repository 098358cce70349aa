/** Calls that are written as a transcript or a program writes them, with the name in front. */

// `dict(…)` is Python's way to write an object, which the reader knows.
const FUNCTION_CALL = /^(\s*(?:```\w*\s+|`)?)(?!dict\b)([\w.-]+)(\s*)\(([^]*)\)[\s;`]*$/;
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const NEXT_CALL = /\)[\s;,]*[\w.-]+\s*\(/g;

/** `text` holds the arguments as an object. They keep their place, so that a fault is located rightly. */
export type Notation = { name: string; text: string; callCount: number };

const blanked = (text: string): string => text.replace(/\S/g, " ");

/** Splits `get_weather({"city": "Oslo"})` or `get_weather(city="Oslo")`. */
export function asFunctionCall(text: string): Notation | undefined {
  const [, before = "", name, gap = "", inside = ""] = FUNCTION_CALL.exec(text) ?? [];
  if (name === undefined) return undefined;
  const outsideStrings = inside.replace(STRING, blanked);
  const withColons = inside.replace(/=/g, (sign, index: number) =>
    outsideStrings[index] === sign ? ":" : sign,
  );
  const object = inside.trimStart().startsWith("{") ? ` ${inside}` : `{${withColons}}`;
  return {
    name,
    text: blanked(before + name + gap) + object,
    callCount: outsideStrings.split(NEXT_CALL).length,
  };
}
