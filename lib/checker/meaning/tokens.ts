import { normalise } from "../prose/normalise";
import { WORD } from "./roots";

/** One word, name or punctuation mark of a sentence. */
export type Token = {
  text: string;
  /** It stands in quotation marks, as a user's request does. */
  isQuoted: boolean;
  /** It is the name of another tool. */
  isTool: boolean;
};

/** What must be known of a world to split its sentences into words. */
export type Names = {
  /** The name of the tool that is described. It is read as "this tool". */
  own?: string;
  isTool: (name: string, before: Token[]) => boolean;
  respell: (word: string) => string;
};

const QUOTATION = /("[^"]*"|(?<!\w)'(?:[^']|(?<=\w)'(?=\w))*'(?!\w))/;
const NAME = /[a-z][a-z\d]*(?:(?:_[a-z\d]+)+|(?<=[a-z]{3})(?:\.[a-z]{3,})+\b)/;
const WHOLE_NAME = new RegExp(`^${NAME.source}$`);
const TOKEN = new RegExp(`${NAME.source}|${WORD.source}|[,;:()|?—]`, "gu");
/** Elsewhere an arrow is read as "gives". */
const ARROW = /(?:[-=]>|→)(?= ?(?:use|returns?)\b)/gi;
const DASH = / -{1,2} |[–—]/g;
/** In "Output - the id" the dash does the work of a colon. */
const LABEL = /^([a-z ]{2,16})—/;
/** As a label, it is no condition that something be "not". */
const WHEN_NOT = /^\W*when[ -]not(?: to (?:use|call)(?: it| this)?(?: tool)?)?\W*?:/;
/** The items under a heading are read as its alternatives. */
const LIST = /:\W{0,2} (?:[-*•]|1[.)]) (.*)/;
const BULLET = / (?:[-*•]|\d[.)]) /g;

export function tokensOf(text: string, names: Names): Token[] {
  const inLine = text
    .replace(LIST, (_list, items: string) => `: ${items.replace(BULLET, ", or ")}`)
    .replace(ARROW, ",");
  const plain = normalise(inLine)
    .replace(/\bhttps?:\S+/g, "link")
    .replace(DASH, "—")
    .replace(LABEL, "$1:")
    .replace(WHEN_NOT, "do not use when:");
  const tokens: Token[] = [];
  for (const [index, piece] of plain.split(QUOTATION).entries()) {
    const isQuoted = index % 2 === 1 && !WHOLE_NAME.test(piece.slice(1, -1));
    const add = (words: string[], isTool = false): void => {
      for (const word of words) tokens.push({ text: word, isQuoted, isTool });
    };
    for (const token of piece.match(TOKEN) ?? []) {
      if (!WHOLE_NAME.test(token)) add([names.respell(token)]);
      else if (token === names.own) add(["this", "tool"]);
      else if (names.isTool(token, tokens)) add([token], true);
      else add(token.split(/[_.]/));
    }
  }
  return tokens;
}
