import { uniqBy } from "es-toolkit";
import type { Note } from "./context";

/** Two lines of a verdict can say the same of one field. */
export const notesAt = (notes: Note[], pointer: string): Note[] =>
  uniqBy(
    notes.filter((note) => note.pointer === pointer),
    ({ text }) => text,
  );
