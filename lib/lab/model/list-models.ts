import * as z from "zod/mini";
import { PROVIDERS, type Connection } from "./connection";
import { NOT_AN_API } from "./failures";
import { FROM_A_BROWSER, send } from "./http";
import type { Failure } from "./model";

// Ollama gives null for no models.
const byId = z.object({ data: z.nullable(z.array(z.object({ id: z.string() }))) });
const ofGemini = z.object({
  models: z.array(
    z.object({ name: z.string(), supportedGenerationMethods: z.optional(z.array(z.string())) }),
  ),
});

function requestFor({
  provider,
  key,
}: Connection): [path: string, headers: Record<string, string>] {
  const { wire } = PROVIDERS[provider];
  if (wire === "gemini") return ["/models?pageSize=1000", { "x-goog-api-key": key }];
  if (wire === "anthropic")
    return [
      "/models?limit=1000",
      { "x-api-key": key, "anthropic-version": "2023-06-01", ...FROM_A_BROWSER },
    ];
  return ["/models", key ? { authorization: `Bearer ${key}` } : {}];
}

function namesIn(body: unknown): string[] | undefined {
  const listed = z.safeParse(byId, body).data;
  if (listed) return (listed.data ?? []).map(({ id }) => id);
  return z
    .safeParse(ofGemini, body)
    .data?.models.filter((each) => each.supportedGenerationMethods?.includes("generateContent"))
    .map(({ name }) => name.replace(/^models\//, ""));
}

/** The provider's own list, which the AI SDK does not offer. */
export async function listModels(connection: Connection): Promise<string[] | Failure> {
  const [path, headers] = requestFor(connection);
  const outcome = await send(connection.address + path, { headers }, connection);
  if ("failure" in outcome) return outcome.failure;
  return namesIn(outcome.reply)?.toSorted() ?? NOT_AN_API;
}
