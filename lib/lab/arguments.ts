import { isObject, jsonIn, type Json, type JsonObject } from "../checker/json";
import { code } from "../checker/wording";
import type { Call, Offer } from "./model/model";

/** Gives the reasons why a schema refuses a value. It runs ajv, so it needs a deadline. */
export type Validate = (schema: Json, value: Json) => Promise<string[]>;

/** `isValid` is missing when the schema could not be used. A call that never reached a schema has `advice`. */
export type JudgedCall = Pick<Call, "name" | "arguments"> & {
  isValid?: boolean;
  reason: string;
  advice?: string;
  /** The provider kept the call back, so its arguments are unknown, and its name may be empty. */
  isWithheld?: boolean;
};

/** As strictly as an executor would read them. Some servers send nothing for no arguments. */
export function argumentsOf(call: Pick<Call, "arguments">): JsonObject | undefined {
  const value = jsonIn(call.arguments || "{}");
  return isObject(value) ? value : undefined;
}

/** An offer is named with its namespace only where its own name is shared. */
function offeredNameOf({ name, providerMetadata }: Call, tools: Offer[]): string {
  const namespace = providerMetadata?.openai?.namespace;
  const fullName = `${namespace}.${name}`;
  return namespace && tools.some((tool) => tool.name === fullName) ? fullName : name;
}

export async function judgeCall(
  call: Call,
  tools: Offer[],
  validate: Validate,
): Promise<JudgedCall> {
  const written = { name: offeredNameOf(call, tools), arguments: call.arguments };
  const invalid = (reason: string, advice?: string): JudgedCall => ({
    ...written,
    isValid: false,
    reason,
    advice,
  });
  const tool = tools.find(({ name }) => name === written.name);
  if (!tool)
    return invalid(
      `No tool is named ${code(call.name)}.`,
      "A program should answer with an error that lists the real names.",
    );
  const value = argumentsOf(call);
  if (!value)
    return invalid(
      "The arguments are not a JSON object.",
      "A program should answer with an error, so that the model can try again.",
    );
  try {
    const reasons = await validate(tool.schema, value);
    return reasons.length > 0
      ? invalid(`${reasons.join(". ")}.`)
      : { ...written, isValid: true, reason: "" };
  } catch (error) {
    return { ...written, reason: (error as Error).message };
  }
}
