import { runInNewContext } from "node:vm";
import type { SourceDocument } from "../checker/read/document";
import { FILE_LIMIT } from "../checker/read/limits";
import { readToolsOfAnyKind } from "../checker/read/read-tools";
import { InputError, located, readInput } from "./input";

const DEADLINE_MS = 2000;
const MORE_FOR_A_MEGABYTE_MS = 30_000;

export type ToolFile = { document: SourceDocument; inTime: <Value>(work: () => Value) => Value };

/** A schema can make validation run for ever. V8's own timeout ends that, without a worker's slow start. */
export function within<Value>(timeout: number, work: () => Value): Value {
  try {
    return runInNewContext("work()", { work }, { timeout }) as Value;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new InputError(
      `Stopped after ${Math.round(timeout / 1000)} seconds. The usual cause is a \`pattern\` with one repetition inside another, such as \`(a+)+\`, or a long chain of \`$ref\`.`,
    );
  }
}

export async function readToolFile(file: string): Promise<ToolFile> {
  const text = await readInput(file, FILE_LIMIT.bytes, FILE_LIMIT.tooLarge);
  const reading = await readToolsOfAnyKind(text);
  if (!reading.ok) throw located(reading.fault);
  const timeout = Math.ceil(DEADLINE_MS + (MORE_FOR_A_MEGABYTE_MS * text.length) / 1e6);
  return { document: reading.document, inTime: (work) => within(timeout, work) };
}
