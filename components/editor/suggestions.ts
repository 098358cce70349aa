import { placeAt, tokenAfter, type Container, type Place, type Word } from "./cursor-place";
import { FORMATS, SCHEMA_KEYWORDS, TOOL_FIELDS, TYPES, type Keyword } from "./keywords";
import { syntaxOf, type Syntax } from "./syntax";

type Change = { from: number; to?: number; insert: string };

export type Suggestion = {
  label: string;
  /** The keyword whose glossary line explains it. */
  keyword: string;
  changes: Change[];
  /** In the changed text. */
  cursor: number;
  /** Its value can be suggested in turn. */
  leadsOn: boolean;
};

export type Suggestions = { word: Word; slot: Place["slot"]; options: Suggestion[] };

type Role = "tool" | "tools" | "schema" | "schemas" | "names" | "unknown";

const SCHEMA_OF_TOOL = /^(?:parameters(?:_?json_?schema)?|(?:in|out)put_?schema)$/i;
const HOLDS_TOOLS =
  /^(?:function|functions|tools|toolSpec|function_?declarations|toolConfig|config|result|body)$/i;
const HOLDS_NAMES = /^(?:properties|patternProperties|\$defs|definitions)$/;
const HOLDS_SCHEMA = /^(?:items|additionalProperties|contains|not|if|then|else|json)$/;
const HOLDS_SCHEMAS = /^(?:anyOf|oneOf|allOf|prefixItems)$/;

const memberOf = (holder: Container | undefined, name: string): Word | Container | undefined =>
  holder?.members.find(({ key }) => key?.text === name)?.value;

function wordsIn(value: Word | Container | undefined): Word[] {
  if (!value) return [];
  if (!("members" in value)) return [value];
  return value.members.flatMap((each) => (each.value && "text" in each.value ? [each.value] : []));
}

const typesOf = (holder: Container): string[] =>
  wordsIn(memberOf(holder, "type"))
    .map(({ text }) => text.toLowerCase())
    .filter((type) => TYPES.includes(type));

function roleWithin(outer: Role, { kind, key = "" }: Container): Role {
  if (kind === "list") {
    if (outer === "tool" && HOLDS_TOOLS.test(key)) return "tools";
    return outer === "schema" && HOLDS_SCHEMAS.test(key) ? "schemas" : "unknown";
  }
  if (kind === "code") return "unknown";
  if (outer === "tools" || (outer === "tool" && HOLDS_TOOLS.test(key))) return "tool";
  if (outer === "names" || outer === "schemas") return "schema";
  if (outer === "tool") return SCHEMA_OF_TOOL.test(key) ? "schema" : "unknown";
  if (outer !== "schema") return "unknown";
  if (HOLDS_NAMES.test(key)) return "names";
  return HOLDS_SCHEMA.test(key) ? "schema" : "unknown";
}

/** Decided from the outside in, since a parameter may have any keyword as its name. */
function roleOf(container: Container): Role {
  const inward: Container[] = [];
  let root = container;
  for (; root.parent; root = root.parent) inward.push(root);
  const isSchema = typesOf(root).length > 0 || memberOf(root, "properties");
  const outermost = {
    list: "tools",
    code: "unknown",
    object: isSchema ? "schema" : "tool",
  } as const;
  return inward.reduceRight(roleWithin, outermost[root.kind]);
}

function keywordsFor(holder: Container, role: Role, word: Word): Keyword[] {
  const present = holder.members.flatMap(({ key }) =>
    key && key.from !== word.from ? [key.text] : [],
  );
  const isNew = ({ name }: Keyword): boolean => !present.includes(name);
  if (role === "schema") {
    const types = typesOf(holder);
    return SCHEMA_KEYWORDS.filter(isNew).filter(
      ({ suits }) => !suits || types.length === 0 || suits.some((type) => types.includes(type)),
    );
  }
  if (role !== "tool" || present.some((key) => HOLDS_TOOLS.test(key))) return [];
  const hasSchema = present.some((key) => SCHEMA_OF_TOOL.test(key));
  return TOOL_FIELDS.filter(isNew).filter(({ name }) => !hasSchema || !SCHEMA_OF_TOOL.test(name));
}

/** The quote of the nearest key or string that has been written, or none if that is bare. */
function quoteNear(place: Place, slot: Place["slot"]): string {
  const { holder, word } = place;
  for (let around: Container | undefined = holder; around; around = around.parent) {
    for (const member of around.members) {
      const other = member[slot];
      if (!other || !("text" in other) || other.from === word.from) continue;
      if (/["']/.test(other.quote) || (slot === "key" && !other.quote)) return other.quote;
    }
  }
  return slot === "value" ? quoteNear(place, "key") || '"' : '"';
}

type Context = { text: string; place: Place; syntax: Syntax };

/** Replaces the word by `head` and `tail`, with the cursor between them and any comma that is due. */
function editOf(
  { text, place }: Context,
  head: string,
  tail = "",
): Pick<Suggestion, "changes" | "cursor"> {
  const { word, missingComma, isBlock } = place;
  const needsComma = !isBlock && !/^[,:}\])]?$/.test(tokenAfter(text, word.to));
  const insert = head + tail + (needsComma ? "," : "");
  const commas = missingComma === undefined ? [] : [{ from: missingComma, insert: "," }];
  return {
    changes: [...commas, { from: word.from, to: word.to, insert }],
    cursor: word.from + commas.length + head.length,
  };
}

/** What goes before and after the cursor, once a key is written. */
function blankValue({ text, place, syntax }: Context, { name, takes }: Keyword): [string, string] {
  const { word, isBlock } = place;
  if (isBlock && (takes === "object" || HOLDS_SCHEMAS.test(name))) {
    const column = word.from - (text.lastIndexOf("\n", word.from - 1) + 1);
    return [`\n${" ".repeat(column + 2)}${takes === "list" ? "- " : ""}`, ""];
  }
  if (takes === "object") return [" {", "}"];
  if (takes === "list") return [" [", "]"];
  if (takes === "boolean" || takes === "other" || syntax === "yaml") return [" ", ""];
  const quote = word.quote || quoteNear(place, "value");
  return [` ${quote}`, quote];
}

function keyOptions(context: Context, keywords: Keyword[]): Suggestion[] {
  const { text, place, syntax } = context;
  const quote = place.word.quote || (syntax === "yaml" ? "" : quoteNear(place, "key"));
  const hasColon = tokenAfter(text, place.word.to) === ":";
  return keywords.map((keyword) => {
    const { name, takes } = keyword;
    const key = quote + name + quote;
    const [head, tail] = blankValue(context, keyword);
    return {
      label: name,
      keyword: name,
      leadsOn: !hasColon && (takes === "choice" || takes === "boolean"),
      ...(hasColon ? editOf(context, key) : editOf(context, `${key}:${head}`, tail)),
    };
  });
}

function valuesFor({ holder, word, key }: Place): string[] {
  const isItem = holder.kind === "list";
  const [schema, keyword] = isItem ? [holder.parent, holder.key] : [holder, key];
  if (!schema || roleOf(schema) !== "schema") return [];
  const listed = isItem ? wordsIn(holder).filter(({ from }) => from !== word.from) : [];
  const isNew = (value: string): boolean => !listed.some(({ text }) => text === value);
  if (keyword === "type") return TYPES.filter(isNew);
  if (keyword === "format" && !isItem) return FORMATS;
  const properties = memberOf(schema, "properties");
  if (keyword !== "required" || !isItem || !properties || !("members" in properties)) return [];
  return properties.members.flatMap((each) => each.key?.text ?? []).filter(isNew);
}

function quoted(value: string, { place, syntax }: Context): string {
  const isPlain = /^\p{L}[\p{L}\d_-]*$/u.test(value) && !/^(?:null|true|false)$/i.test(value);
  if (syntax === "yaml" && !place.word.quote && isPlain) return value;
  const quote = place.word.quote || quoteNear(place, "value");
  // A name keeps its escapes as written, so only a bare quote in it calls for the other kind.
  const clashes = value.replace(/\\./g, "").includes(quote);
  const safe = clashes ? (quote === '"' ? "'" : '"') : quote;
  return safe + value + safe;
}

function valueOptions(context: Context): Suggestion[] {
  const { place, syntax } = context;
  const keyword = place.key ?? place.holder.key ?? "";
  const option = (label: string, source: string): Suggestion => ({
    label,
    keyword,
    leadsOn: false,
    ...editOf(context, source),
  });
  if (
    keywordsOf(roleOf(place.holder)).some(
      ({ name, takes }) => name === place.key && takes === "boolean",
    )
  ) {
    const booleans = syntax === "python" ? ["False", "True"] : ["false", "true"];
    return booleans.map((each) => option(each, each));
  }
  return valuesFor(place).map((value) => option(value, quoted(value, context)));
}

function keywordsOf(role: Role): Keyword[] {
  if (role === "tool") return TOOL_FIELDS;
  return role === "schema" ? SCHEMA_KEYWORDS : [];
}

function optionsAt(context: Context): Suggestion[] {
  const { holder, word, slot, isBlock } = context.place;
  const role = roleOf(holder);
  if (slot === "key") return keyOptions(context, keywordsFor(holder, role, word));
  if (!isBlock || (role !== "tools" && role !== "schemas")) return valueOptions(context);
  // After YAML's dash, the first key starts an object.
  return keyOptions(context, keywordsOf(role === "tools" ? "tool" : "schema"));
}

/** All that may be written where the cursor is, whatever letters have been typed there. */
export function suggestionsAt(text: string, cursor: number): Suggestions | undefined {
  const syntax = syntaxOf(text);
  const place = placeAt(text, cursor, syntax === "yaml");
  const options = place ? optionsAt({ text, place, syntax }) : [];
  return place && options.length > 0 ? { word: place.word, slot: place.slot, options } : undefined;
}

/** The keyword at a position, unless it is only a parameter's name or a word of prose. */
export function keywordAt(text: string, position: number): Word | undefined {
  const place = placeAt(text, position, syntaxOf(text) === "yaml");
  if (place?.slot !== "key") return undefined;
  const isKeyword = keywordsOf(roleOf(place.holder)).some(({ name }) => name === place.word.text);
  return isKeyword ? place.word : undefined;
}
