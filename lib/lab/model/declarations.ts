/** The `tools` of a request. The AI SDK would drop keywords and fields, so the lab writes them itself. */
import { omit } from "es-toolkit";
import type { JsonObject } from "../../checker/json";
import type { Wire } from "./connection";
import type { Offer } from "./model";

/** A tool from another form keeps its schema whole, under the field that takes JSON Schema. */
function translated({ schema, strict }: Offer, wire: Wire): JsonObject {
  switch (wire) {
    case "chat":
      return { parameters: schema, ...(strict && { strict }) };
    case "responses":
      // Without `strict`, Responses tries strict mode, which is not what the other forms mean.
      return { parameters: schema, strict };
    case "anthropic":
      return { input_schema: schema, ...(strict && { strict }) };
    case "gemini":
      return { parametersJsonSchema: schema };
  }
}

function definitionOf(offer: Offer, wire: Wire): JsonObject {
  const { name, description, written = translated(offer, wire) } = offer;
  // It stands after the name for a reader, and again last, since a variant replaces the written one.
  const described = description ? { description } : undefined;
  return { name, ...described, ...written, ...described };
}

function inNamespaces(offers: Offer[]): JsonObject[] {
  const entries: JsonObject[] = [];
  const membersOf = new Map<string, JsonObject[]>();
  for (const offer of offers) {
    const tool = { ...definitionOf(offer, "responses"), type: "function" };
    const { namespace } = offer;
    const members = namespace && membersOf.get(namespace.name);
    if (!namespace) entries.push(tool);
    else if (members) members.push(tool);
    else {
      const tools = [tool];
      membersOf.set(namespace.name, tools);
      entries.push({ type: "namespace", ...namespace, tools });
    }
  }
  return entries;
}

/**
 * Whatever `written` says, each is declared as a function. A student therefore cannot make the
 * class's provider run a tool of its own, or call an address.
 */
export function declarationsOf(offers: Offer[], wire: Wire): JsonObject[] {
  if (wire === "responses") return inNamespaces(offers);
  const definitions = offers.map((offer) => definitionOf(offer, wire));
  switch (wire) {
    case "chat":
      return definitions.map((definition) => ({ type: "function", function: definition }));
    case "anthropic":
      return definitions.map((each) => (each.type === "custom" ? each : omit(each, ["type"])));
    case "gemini":
      return [{ functionDeclarations: definitions }];
  }
}
