/** What the lab keeps in the browser. A key is never among it. */
import { createStore, delMany, getMany, set, type UseStore } from "idb-keyval";
import * as z from "zod/mini";
import { browserStorage } from "../progress/browser";
import { Shelf } from "../shelf/shelf";
import { experimentShape, LAB_VERSION, type Experiment } from "./experiment";
import { address, EFFORTS, PROVIDER_IDS, USUAL_OUTPUT_TOKENS } from "./model/connection";
import { resultShape, type Result } from "./run";

export const experiments = new Shelf<Experiment>("lab", LAB_VERSION, experimentShape);

let opened: UseStore | undefined;
const trials = (): UseStore => (opened ??= createStore("toolwright-trials", "results"));

export async function storedResults(ids: string[]): Promise<Result[]> {
  const found = await getMany<unknown>(ids, trials());
  return found.flatMap((each) => z.safeParse(resultShape, each).data ?? []);
}

export const storeResult = async (result: Result): Promise<void> =>
  set(result.id, result, trials());

export const forgetResults = async (ids: string[]): Promise<void> => delMany(ids, trials());

const CHOICE_KEY = "toolwright-lab-model";

const choiceShape = z.object({
  v: z.literal(LAB_VERSION),
  provider: z.enum([...PROVIDER_IDS, "class"]),
  address: z.string(),
  model: z.string(),
  patience: z.string(),
  maxTokens: z._default(z.string(), String(USUAL_OUTPUT_TOKENS)),
  effort: z.optional(z.enum(EFFORTS)),
});

/** The fields of the form that connects a model, but for the key. */
export type ModelChoice = Omit<z.infer<typeof choiceShape>, "v">;

export function storedChoice(): ModelChoice | undefined {
  try {
    return z.safeParse(choiceShape, JSON.parse(browserStorage()?.getItem(CHOICE_KEY) ?? "null"))
      .data;
  } catch {
    return undefined;
  }
}

export function storeChoice(choice: ModelChoice): void {
  // An address that is refused may be refused for holding a key.
  const safe = z.safeParse(address, choice.address).data ?? "";
  try {
    browserStorage()?.setItem(
      CHOICE_KEY,
      JSON.stringify({ v: LAB_VERSION, ...choice, address: safe }),
    );
  } catch {
    // The form still has it.
  }
}
