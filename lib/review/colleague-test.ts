import type { ReviewDraft, TestRequest } from "./draft";

export const TARGET_AGREEMENT = 0.9;

export type Agreement = {
  agreed: number;
  predictions: number;
  /** Each with how many people picked each tool, the most first. "" is no tool. */
  requests: (TestRequest & { picks: [tool: string, people: number][]; isSplit: boolean })[];
};

export function agreementOn(
  requests: TestRequest[],
  reviews: ReviewDraft["predictions"][],
): Agreement {
  const tallied = requests.map((request, index) => {
    const picks = new Map<string, number>();
    for (const tool of reviews.flatMap((predictions) => predictions[index] ?? []))
      picks.set(tool, (picks.get(tool) ?? 0) + 1);
    return { ...request, picks: [...picks].sort((a, b) => b[1] - a[1]), isSplit: picks.size > 1 };
  });
  const all = tallied.flatMap(({ tool, picks }) =>
    picks.map(([picked, people]) => ({ people, isRight: picked === tool })),
  );
  const total = (counted: typeof all): number =>
    counted.reduce((sum, { people }) => sum + people, 0);
  return {
    agreed: total(all.filter(({ isRight }) => isRight)),
    predictions: total(all),
    requests: tallied,
  };
}

/** Rounded down, so that 89.6% does not look as if it met the aim. */
export function agreementInWords({ agreed, predictions }: Agreement): string {
  const verdict = agreed / predictions >= TARGET_AGREEMENT ? "which meets" : "short of";
  return `${agreed} of ${predictions} predictions agreed with the author: ${Math.floor((100 * agreed) / predictions)}%, ${verdict} the aim of ${TARGET_AGREEMENT * 100}%.`;
}
