import { memoized } from "../../checker/prose/words";
import { read } from "../../checker/read/read";
import { inspect, type Inspection } from "./inspect";

/** Every answer is compared with the same solution, whose validator is worth compiling only once. */
export const solutionOf = memoized(async (text): Promise<Inspection> => {
  const reading = await read(text);
  if (!reading.ok) throw new Error(`The solution cannot be read. ${reading.fault.message}`);
  return inspect(reading.document);
});
