/** Where in an answer to look for a fault that has no words or keyword of its own. */
import type { Refusal } from "../../checker/calls/validate";
import { childPointer, pointerKeys } from "../../checker/json";
import type { Subject } from "../../checker/rules/rule";
import { fieldsIn, type Parameter } from "../../checker/schema/parameters";
import type { Tool } from "../../checker/tool";

export const propertiesPointer = ({ pointers }: Tool): string =>
  childPointer(pointers.schema, "properties");

/** The `properties` in which a parameter should stand, or else those of its nearest parent. */
export function placeForParameter(path: string, { tool, parameters }: Subject): string {
  const parent = parameters.findLast((each) => path.startsWith(`${each.path}.`));
  if (!parent) return propertiesPointer(tool);
  return childPointer(parent.itemVariants[0]?.pointer ?? parent.pointer, "properties");
}

/** The keyword behind a refusal, or the schema that lacks it. The refusal may be another schema's. */
export function placeOfRefusal({ pointer, keyword }: Refusal, subject: Subject): string {
  const { tool, parameters } = subject;
  let parameter: Parameter | undefined;
  let isInEntry = false;
  for (const key of pointerKeys(pointer)) {
    const field = fieldsIn(parameter, parameters).find(({ name }) => name === key);
    isInEntry = !field && parameter !== undefined && /^\d+$/.test(key);
    if (!field && !isInEntry)
      return placeForParameter(parameter ? `${parameter.path}.${key}` : key, subject);
    parameter = field ?? parameter;
  }
  if (!parameter) return childPointer(tool.pointers.schema, keyword);
  const schemas = isInEntry ? parameter.itemVariants : parameter.variants;
  const holder = schemas.find(({ schema }) => keyword in schema);
  return holder ? childPointer(holder.pointer, keyword) : (schemas[0] ?? parameter).pointer;
}
