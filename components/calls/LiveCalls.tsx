import type { ReactNode } from "react";
import type { ExerciseOf } from "@/lib/exercises/spec";

type Props = { exercise: ExerciseOf<"schema" | "workshop">; text: string };

export function LiveCalls({ text }: Props): ReactNode {
  return text.trim() ? null : <p className="quiet">Calls appear here as you add parameters.</p>;
}
