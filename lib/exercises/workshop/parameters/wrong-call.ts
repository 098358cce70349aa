import { UnusableSchema } from "../../../checker/calls/validate";
import type { Json } from "../../../checker/json";
import type { Parameter } from "../../../checker/schema/parameters";
import type { Callee, Purpose } from "../../definition/calls/probe";
import { argumentsWith, MAX_IN_A_SHOWN_CALL } from "../../definition/calls/samples";
import type { ShownCall } from "../../result";
import { firmMatchesOf, nameOfRole, type Design } from "./design";
import { realValuesOf } from "./real-values";

export function calleeOf(design: Design): Callee {
  const purposes = firmMatchesOf(design).flatMap(({ role, parameters }) =>
    parameters.map((parameter): [Parameter, Purpose] => {
      const examples = realValuesOf(parameter, role, design.prompt);
      return [
        parameter,
        { ...role, name: nameOfRole(role), examples, isShared: parameters.length > 1 },
      ];
    }),
  );
  return { ...design.inspection, purposes: new Map(purposes) };
}

export const isTooLargeToShow = ({ inspection }: Design): boolean =>
  inspection.parameters.length > MAX_IN_A_SHOWN_CALL;

type Trial = { parameter: Parameter; value: Json | undefined; accepted: boolean; note: string };

/**
 * An ordinary call but for one value, or with it left out, that the schema wrongly accepts or
 * refuses. There is none unless the schema really does so.
 */
export function wrongCall(
  design: Design,
  { parameter, value, accepted, note }: Trial,
): ShownCall[] {
  if (isTooLargeToShow(design)) return [];
  try {
    const call = argumentsWith(calleeOf(design), parameter, value);
    const isAccepted = design.inspection.validate(call).length === 0;
    return isAccepted === accepted ? [{ arguments: call, accepted, isRight: false, note }] : [];
  } catch (error) {
    // The `types` line reports a schema that cannot be used.
    if (error instanceof UnusableSchema) return [];
    throw error;
  }
}
