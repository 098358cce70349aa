import { z } from "zod";
import { id, listWithIds, prose } from "../exercises/base-spec";
import { BLANK_REVIEW, type ReviewDraft } from "./draft";
import { analyse, type Analysis } from "./outline";
import { CRITERION_IDS, LEVELS } from "./rubric";

export const MOST_TO_GIVE = 5;

const worked = z.strictObject({
  request: prose,
  consequence: prose,
  parameter: prose,
  wording: prose,
  scores: z.record(z.enum(CRITERION_IDS), z.int().min(1).max(LEVELS.length)),
});

/** The first is for practice. The rest are enough for somebody who finds no classmate's work at all. */
export const stockSpec = listWithIds(
  z.strictObject({ id, definition: prose, worked }),
  MOST_TO_GIVE + 1,
);

export type Stock = Analysis & { id: string; worked: ReviewDraft };

export async function stockFrom(entry: z.output<typeof stockSpec>[number]): Promise<Stock> {
  const analysis = await analyse(entry.definition);
  if ("fault" in analysis) throw new Error(`The stock schema ${entry.id}: ${analysis.fault}`);
  const parameter =
    analysis.outline.fields.find(({ path }) => path === entry.worked.parameter)?.id ?? "";
  return { ...analysis, id: entry.id, worked: { ...BLANK_REVIEW, ...entry.worked, parameter } };
}

/** One point for the same parameter as the worked review, and one for each score within a level of it. */
export function likenessTo(
  { worked: model }: Stock,
  draft: ReviewDraft,
): { points: number; outOf: number } {
  const hits = [
    draft.foundParameter && draft.parameter === model.parameter,
    ...CRITERION_IDS.map(
      (criterion) => Math.abs((draft.scores[criterion] ?? 0) - (model.scores[criterion] ?? 0)) <= 1,
    ),
  ];
  return { points: hits.filter(Boolean).length, outOf: hits.length };
}
