/** Some providers check a call themselves, and report an invalid one instead of passing it on. */
import { valueAt, type Json } from "../../checker/json";
import type { ProviderError } from "./provider-error";
import type { Connection } from "./connection";
import { withheld } from "./failures";
import type { Failure, Offer } from "./model";

/** Groq's 400, and Ollama's 500. */
const IN_AN_ERROR = /tool_use_failed|error parsing tool call/;
/** Gemini's reasons, which gateways pass on, and Anthropic's for a strict tool. */
const AS_AN_ENDING = /MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL|schema_enforcement_failed/i;
const ENDINGS = [
  "/candidates/0/finishReason",
  "/choices/0/finish_reason",
  "/choices/0/native_finish_reason",
  "/stop_reason",
];

/** The places in which such reports name the tool. */
const NAMING = /(?:for tool |call tool '|<function=|default_api[.:]|name\\*": ?\\*")([\w.-]+)/g;
/** A name that is followed by its arguments. */
const CALLING = /([\w-]+) ?[({]/g;

function toolNamedIn(report: string, tools: Offer[]): string | undefined {
  const namesBy = (pattern: RegExp): string[] =>
    [...report.matchAll(pattern)].map(([, name = ""]) => name);
  const unknown = /call tool '([\w.-]+)' which was not/.exec(report)?.[1];
  const names = [...namesBy(NAMING), ...namesBy(CALLING)];
  return unknown ?? names.find((name) => tools.some((tool) => tool.name === name));
}

export function withheldInError(
  { said, body }: ProviderError,
  tools: Offer[],
  connection: Connection,
): Failure | undefined {
  return IN_AN_ERROR.test(body) ? withheld(said, toolNamedIn(body, tools), connection) : undefined;
}

export function withheldInReply(
  reply: Json,
  tools: Offer[],
  connection: Connection,
): Failure | undefined {
  const ending = ENDINGS.map((pointer) => String(valueAt(reply, pointer))).find((reason) =>
    AS_AN_ENDING.test(reason),
  );
  if (!ending) return undefined;
  const detail = valueAt(reply, "/candidates/0/finishMessage");
  const said = typeof detail === "string" ? `${ending}: ${detail}` : ending;
  return withheld(said, toolNamedIn(JSON.stringify(reply), tools), connection);
}
