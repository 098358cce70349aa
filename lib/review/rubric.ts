export const CRITERIA = {
  choosing: "I can tell when to use it, and when not to",
  filling: "I could fill in every parameter without guessing",
  refusing: "The schema refuses values that make no sense",
};

export type Criterion = keyof typeof CRITERIA;

export const CRITERION_IDS = Object.keys(CRITERIA) as Criterion[];

/** A score is a place in this list, from 1. */
export const LEVELS = ["No", "Partly", "Mostly", "Yes"];

export type Scores = Partial<Record<Criterion, number>>;

/** From 0.25 to 1. */
export function shareOf(scores: Scores): number {
  const total = CRITERION_IDS.reduce((sum, criterion) => sum + (scores[criterion] ?? 0), 0);
  return total / (CRITERION_IDS.length * LEVELS.length);
}

/** Reviews that are a third of the scale apart are worth an instructor's look. */
export function disagreeWidely(shares: number[]): boolean {
  return Math.max(...shares) - Math.min(...shares) > 0.33;
}
