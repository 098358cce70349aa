/** JavaScript rounds whole numbers beyond 2⁵³, such as the largest int64. Writing puts their digits back. */
import { groupBy } from "es-toolkit";

export type RoundedNumber = { pointer: string; value: number; digits: string };

/** The digits of a whole number that is too large to be held exactly. */
export function digitsOf(value: number, written: string): string | undefined {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return undefined;
  const digits = written.replace(/[_\s+]/g, "");
  return /^-?\d+$/.test(digits) ? digits : undefined;
}

/** `lost` are those that round to the same value as another, and so cannot be told apart. */
export function withExactDigits(
  text: string,
  numbers: RoundedNumber[],
): { text: string; lost: RoundedNumber[] } {
  const byValue = new Map(Object.entries(groupBy(numbers, ({ value }) => String(value))));
  const lost = new Set<RoundedNumber>();
  const exact = text.replace(/(?<![\w."-])-?\d+(?:\.\d+)?(?:e\+\d+)?(?!\w)/g, (rounded) => {
    const alike = byValue.get(rounded) ?? [];
    const [only, rival] = new Set(alike.map(({ digits }) => digits));
    if (rival === undefined) return only ?? rounded;
    for (const number of alike) if (number.digits !== rounded) lost.add(number);
    return rounded;
  });
  return { text: exact, lost: [...lost] };
}
