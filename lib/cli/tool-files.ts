import { runInNewContext } from "node:vm";
import type { SourceDocument } from "../checker/read/document";
import { FILE_LIMIT } from "../checker/read/limits";
import { readToolsOfAnyKind } from "../checker/read/read-tools";
import { extraTimeFor, TooSlow } from "../workers/deadline";
import { InputError, located, readInput } from "./input";

const DEADLINE_MS = 2000;

export type ToolFile = { document: SourceDocument; inTime: <Value>(work: () => Value) => Value };

/** Stops a runaway schema with V8's own timeout, since starting a worker takes as long as a whole `check`. */
export function inTime<Value>(work: () => Value, fileText = ""): Value {
  const timeout = DEADLINE_MS + extraTimeFor(fileText);
  try {
    return runInNewContext("work()", { work }, { timeout }) as Value;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new InputError(new TooSlow(timeout).message);
  }
}

export async function readToolFile(file: string): Promise<ToolFile> {
  const text = await readInput(file, FILE_LIMIT.bytes, FILE_LIMIT.tooLarge);
  const reading = await readToolsOfAnyKind(text);
  if (!reading.ok) throw located(reading.fault);
  return { document: reading.document, inTime: (work) => inTime(work, text) };
}
