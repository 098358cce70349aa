import { absurdProbes } from "../../definition/calls/absurd";
import type { ShownCall } from "../../result";
import type { Design } from "./design";
import { calleeOf, isTooLargeToShow, wrongCall } from "./wrong-call";

const MAX_ADVICE = 4;

/** Calls that no user meant, each one really accepted by the schema. */
export function absurdCalls(design: Design): ShownCall[] {
  if (isTooLargeToShow(design)) return [];
  const callee = calleeOf(design);
  return callee.parameters
    .flatMap((parameter) => {
      const { value, advice } = absurdProbes(parameter, callee).find((each) => each.advice) ?? {};
      return advice ? [{ parameter, accepted: true, value, note: advice }] : [];
    })
    .slice(0, MAX_ADVICE * 2)
    .flatMap((trial) => wrongCall(design, trial))
    .slice(0, MAX_ADVICE);
}
