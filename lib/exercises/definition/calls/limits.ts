import { boundsOf, limitsLike, type Bound } from "../../../checker/prose/bounds";
import { converted, measureOfParameter } from "../../../checker/prose/measures";
import type { Side } from "../../../checker/prose/stated-limits";
import { hasOnlyType, isNumeric, type Parameter } from "../../../checker/schema/parameters";
import type { Callee, Probe } from "./probe";
import { listOfLength, textOfLength } from "./samples";

const SIDES: Side[] = ["upper", "lower"];
const OUTWARDS = { upper: 1, lower: -1 };

/** A longer list or text would be too much to show. */
const MAX_SIZES = { value: Number.MAX_SAFE_INTEGER, items: 25, length: 500 };

function measuredOf(parameter: Parameter): Bound["of"] | undefined {
  if (hasOnlyType(parameter, "array")) return "items";
  if (hasOnlyType(parameter, "string")) return "length";
  return isNumeric(parameter) ? "value" : undefined;
}

/** The last amount that the description allows. Of several limits, none can be told to be the one. */
function statedEdge(parameter: Parameter, side: Side, of: Bound["of"]): number | undefined {
  const [limit, other] = limitsLike({ side, of }, parameter);
  if (!limit || other) return undefined;
  const amount =
    of === "value"
      ? converted(limit.amount, limit.word, measureOfParameter(parameter))
      : limit.amount;
  if (amount === undefined || !Number.isInteger(amount)) return undefined;
  return limit.isExclusive ? amount - OUTWARDS[side] : amount;
}

function sized(
  parameter: Parameter,
  size: number,
  callee: Callee,
  probe: Omit<Probe, "value">,
): Probe[] {
  const of = measuredOf(parameter);
  if (!of || size > MAX_SIZES[of]) return [];
  if (of === "value") return [{ ...probe, value: size }];
  if (size < 0) return [];
  const value = of === "items" ? listOfLength(parameter, size, callee) : textOfLength(size);
  return [{ ...probe, value }];
}

/** Values just beyond the limits that the description gives. */
export function beyondStatedLimits(parameter: Parameter, callee: Callee): Probe[] {
  const of = measuredOf(parameter);
  return SIDES.flatMap((side) => {
    const edge = of && statedEdge(parameter, side, of);
    if (edge === undefined) return [];
    const because = "It is beyond the limit that the description gives.";
    return sized(parameter, edge + OUTWARDS[side], callee, { kind: side, because });
  });
}

/** Numbers at the limits that the description gives. */
export function atStatedLimits(parameter: Parameter): Probe[] {
  return SIDES.flatMap((side) => {
    const value = isNumeric(parameter) ? statedEdge(parameter, side, "value") : undefined;
    const because = "It is within the limit that the description gives.";
    return value === undefined ? [] : { kind: `at ${side}`, value, because };
  });
}

/** Values just beyond the schema's own bounds. */
export function beyondBounds(parameter: Parameter, callee: Callee): Probe[] {
  return boundsOf(parameter)
    .filter(({ of }) => of === measuredOf(parameter))
    .flatMap(({ keyword, side, value }) => {
      // A whole number, since 1.1 - 1 would be shown as 0.10000000000000009.
      const whole = side === "upper" ? Math.floor(value) : Math.ceil(value);
      const size = keyword.startsWith("exclusive") ? value : whole + OUTWARDS[side];
      const because = "It is just beyond a limit of the schema.";
      return sized(parameter, size, callee, { kind: side, because });
    });
}
