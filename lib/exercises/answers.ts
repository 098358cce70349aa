import * as z from "zod/mini";
import type { AuthoredByKind } from "./spec";

/** The forms in which an answer can be stored. They use zod/mini because browsers load them. */
export const text = z.string();
export const ids = z.array(z.string());
export const byId = z.record(z.string(), z.string());
export const anyAnswer = z.union([text, ids, byId]);

export type Kind = keyof AuthoredByKind;
export type AnswerTo<K extends Kind> = AuthoredByKind[K]["solution"];
export type Answer = z.infer<typeof anyAnswer>;
