import { temporalKind } from "../../prose/temporal";
import { spaced } from "../../prose/words";
import { keywordOf, type Parameter } from "../../schema/parameters";

export const ROLE_TYPES = [
  "string",
  "integer",
  "number",
  "boolean",
  "array",
  "object",
  "enum",
  "date",
  "date-time",
  "duration",
] as const;
export type RoleType = (typeof ROLE_TYPES)[number];

/** What a parameter is for, whatever its name. */
export type Role = {
  role: string;
  words: string[];
  type: RoleType;
  /** A second type that does the same work, as a length of time does for an end. */
  orType?: RoleType;
  required: boolean;
  /** A parameter that plays the role well. Its name and description are evidence too. */
  model?: Parameter;
};

export const typesOfRole = ({ type, orType }: Role): RoleType[] =>
  orType ? [type, orType] : [type];

/** The role type that a parameter's schema and words amount to. */
function roleTypeOf(parameter: Parameter): RoleType {
  const kind = temporalKind(parameter);
  if (parameter.types.includes("array")) return "array";
  if (kind === "length") return "duration";
  if (parameter.choices) return "enum";
  if (kind === "moment")
    return keywordOf(parameter, "format")?.value === "date" ? "date" : "date-time";
  return ROLE_TYPES.find((type) => parameter.types.includes(type)) ?? "string";
}

/** The role that a solution's parameter plays, for an exercise that lists none. */
export function roleOf(model: Parameter): Role {
  return {
    role: model.path,
    words: [spaced(model.name)],
    type: roleTypeOf(model),
    required: model.isRequired && !model.isNullable,
    model,
  };
}
