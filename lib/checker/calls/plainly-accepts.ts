import { isObject, isOfType, type Json } from "../json";

const ANNOTATION = /^(?:title|description|default|examples?|deprecated)$/;

function plainlyHolds(keyword: string, demand: Json, value: Json): boolean {
  const areNumbers = typeof value === "number" && typeof demand === "number";
  switch (keyword) {
    case "type":
      return [demand].flat().some((type) => isOfType(value, type));
    case "enum":
      return Array.isArray(demand) && demand.includes(value);
    case "minimum":
      return areNumbers && value >= demand;
    case "maximum":
      return areNumbers && value <= demand;
    case "items":
      return Array.isArray(value) && value.every((item) => plainlyAccepts(demand, item));
    case "anyOf":
      return Array.isArray(demand) && demand.some((branch) => plainlyAccepts(branch, value));
    default:
      return ANNOTATION.test(keyword);
  }
}

/**
 * Spares ajv a compilation for each default and enum of a large set of tools, nearly all of which
 * are simple and right. False means only that ajv has to decide.
 */
export function plainlyAccepts(schema: Json | undefined, value: Json): boolean {
  return (
    isObject(schema) &&
    Object.entries(schema).every(([keyword, demand]) => plainlyHolds(keyword, demand, value))
  );
}
