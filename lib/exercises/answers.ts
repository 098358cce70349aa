import * as z from "zod/mini";

/** The forms in which an answer can be stored. They use zod/mini because browsers load them. */
export const text = z.string();
export const ids = z.array(z.string());
export const byId = z.record(z.string(), z.string());
export const anyAnswer = z.union([text, ids, byId]);

export type Answer = z.infer<typeof anyAnswer>;
