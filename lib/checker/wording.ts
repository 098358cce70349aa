import type { Json } from "./json";

const MAX_QUOTE_LENGTH = 140;

function shorten(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH - 1)}…` : line;
}

/** Someone's words, as a message cites them. */
export function quote(text: string): string {
  return `“${shorten(text)}”`;
}

/** A name or keyword. Pages set whatever stands between backticks as code. */
export function code(text: string): string {
  return `\`${shorten(text).replaceAll("`", "'") || '""'}\``;
}

export function literal(value: Json): string {
  return code(JSON.stringify(value));
}

export function listOf(items: string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A list in words, which counts the rest once it is long. */
export function shortList(items: string[], most = 20): string {
  const more = items.length - most;
  return listOf(more > 0 ? [...items.slice(0, most), `${more} more`] : items);
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
