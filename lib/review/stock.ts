import { BLANK_REVIEW, type ReviewDraft } from "./draft";
import { analyse, type Analysis } from "./analysis";
import { CRITERION_IDS } from "./rubric";

export const MAX_TO_GIVE = 5;

/** As it is written in the course. */
export type StockEntry = { id: string; definition: string; worked: Partial<ReviewDraft> };

export type Stock = Analysis & { id: string; worked: ReviewDraft };

export async function stockFrom(entry: StockEntry): Promise<Stock> {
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
