import { fromShort, type ReviewDraft, type ShortReview } from "./draft";
import { analyse, type Analysis } from "./analysis";
import { CRITERION_IDS, type Scores } from "./rubric";
import { parameterIn } from "./words";

export const MAX_TO_GIVE = 5;

/** As it is written in the course. */
export type StockEntry = {
  id: string;
  definition: string;
  worked: ShortReview & { scores: Scores };
};

export type Stock = Analysis & { id: string; worked: ReviewDraft };

export async function stockFrom(entry: StockEntry): Promise<Stock> {
  const analysis = await analyse(entry.definition);
  if ("fault" in analysis) throw new Error(`The stock schema ${entry.id}: ${analysis.fault}`);
  const { scores, parameter: path } = entry.worked;
  const parameter = parameterIn(analysis.outline, path)?.id ?? "";
  return { ...analysis, id: entry.id, worked: { ...fromShort(entry.worked), parameter, scores } };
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
