import type { Json } from "../../../checker/json";
import { temporalKind } from "../../../checker/prose/temporal";
import { hasOnlyType, isNumeric, type Parameter } from "../../../checker/schema/parameters";
import { code } from "../../../checker/wording";
import type { ShownCall } from "../../result";
import { nameOfRole, parametersWithRoles, type Design, type ModelledRole } from "./design";
import { wrongCall } from "./samples";

const MAX_ADVICE = 4;

type Absurdity = { value: Json; note: string };

function absurdityOf(parameter: Parameter, role: ModelledRole | undefined): Absurdity | undefined {
  const name = code(parameter.path);
  const kind = role?.type === "duration" ? "length" : temporalKind(parameter);
  const isMoment = kind === "moment" && role !== undefined;
  if (isMoment && !isNumeric(parameter)) {
    const note = `Words alone do not hold ${name} to a format. Add \`format\` or \`pattern\`, and validate in the executor.`;
    return { value: "soonish", note };
  }
  const isNeverNegative = kind === "length" || (role?.model && hasLeast(role.model));
  if (isNumeric(parameter) && isNeverNegative) {
    const what = kind === "length" ? "length of time" : "number";
    return { value: -30, note: `A negative ${what} passes. \`minimum\` on ${name} would stop it.` };
  }
  if (
    role &&
    /e-?mail/i.test(parameter.name + (role.type === "array" ? parameter.description : ""))
  ) {
    const isList = hasOnlyType(parameter, "array");
    const note = `This is no address. \`"format": "email"\` on ${isList ? "the items of " : ""}${name} would let an executor stop it.`;
    return { value: isList ? ["the whole team"] : "the whole team", note };
  }
  if (role?.required && (role.type === "string" || role.type === "array")) {
    const [value, keyword] = role.type === "array" ? [[], "minItems"] : ["", "minLength"];
    const note = `A call passes with ${nameOfRole(role)} empty. ${code(keyword)} on ${name} would stop it.`;
    return { value, note };
  }
  return undefined;
}

const hasLeast = ({ variants }: Parameter): boolean =>
  variants.some(({ schema }) => Number(schema.minimum ?? schema.exclusiveMinimum) >= 0);

/** Calls that no user meant, each one really accepted by the schema. */
export function absurdCalls(design: Design): ShownCall[] {
  const roles = new Map(
    parametersWithRoles(design).map(({ parameter, role }) => [parameter, role]),
  );
  return design.inspection.parameters
    .flatMap((parameter) => {
      const absurdity = absurdityOf(parameter, roles.get(parameter));
      return absurdity ? [{ parameter, accepted: true, ...absurdity }] : [];
    })
    .slice(0, MAX_ADVICE * 2)
    .flatMap((trial) => wrongCall(design, trial))
    .slice(0, MAX_ADVICE);
}
