import * as z from "zod/mini";
import { address, EFFORTS, PROVIDER_IDS, DEFAULT_OUTPUT_TOKENS } from "./connection";

/** The fields of the form that connects a model, but for the key, which is never stored. */
export const modelChoice = z.object({
  provider: z.enum([...PROVIDER_IDS, "class"]),
  address: z.string(),
  model: z.string(),
  patience: z.string(),
  maxTokens: z._default(z.string(), String(DEFAULT_OUTPUT_TOKENS)),
  effort: z.optional(z.enum(EFFORTS)),
});

export type ModelChoice = z.infer<typeof modelChoice>;

/** An address that is refused may be refused for holding a key. */
export const withoutSecrets = (choice: ModelChoice): ModelChoice => ({
  ...choice,
  address: z.safeParse(address, choice.address).data ?? "",
});
