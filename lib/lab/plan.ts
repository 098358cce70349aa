import { isEmptyObject, omitBy, range, sortBy } from "es-toolkit";
import { tokensIn } from "../checker/tokens";
import { hash } from "../exercises/hash";
import { variantsOf, type Experiment } from "./experiment";
import type { Offer, Question } from "./model/model";

/** One call to the model. `variant`, `request` and `repeat` are positions in the experiment. */
export type Trial = {
  id: string;
  variant: number;
  request: number;
  repeat: number;
  question: Question;
  tokens: number;
};

/** Two hashes, since among thousands of trials one would collide. */
const fingerprint = (text: string): string =>
  [text, `${text.length}${text}.`].map((each) => hash(each).toString(36).padStart(7, "0")).join("");

const IN_EVERY_OFFER =
  /^(?:type|name|description|parameters(?:JsonSchema|_json_schema)?|input_schema)$/;

/** What a tool tells the model, whatever its form, so that a change of form alone keeps its results. */
function meaningOf({ written = {}, ...plain }: Offer): object {
  const further = omitBy(
    written,
    (value, key) =>
      IN_EVERY_OFFER.test(String(key)) || (key === "strict" && value === plain.strict),
  );
  // Only in Responses' form is a missing `strict` not the same as false.
  if (written.type === "function" && !("strict" in written)) further.strict = null;
  return isEmptyObject(further) ? plain : { ...plain, further };
}

/**
 * A trial's id stands for the model and all that it is sent. A result therefore outlasts an edit
 * that did not touch its trial, and is never shown for one that did.
 */
export function planOf(experiment: Experiment, offers: Offer[], modelIdentity: string): Trial[] {
  const { tool, requests, repeats, system } = experiment;
  const setups = variantsOf(experiment, offers).map(({ description }) => {
    const tools = offers.map((each) => (each.name === tool ? { ...each, description } : each));
    const sent = JSON.stringify([system, tools.map(meaningOf)]);
    return { tools, id: fingerprint(modelIdentity + sent), tokens: tokensIn(sent) };
  });
  const uses = new Map<string, number>();
  const trials: Trial[] = [];
  // Variants take turns, so that a run which is stopped has tried them alike.
  for (const repeat of range(repeats)) {
    for (const [request, { text }] of requests.entries()) {
      for (const [variant, setup] of setups.entries()) {
        // The order does not depend on the variant, so that it cannot favour one.
        const tools = sortBy(setup.tools, [({ name }) => hash(`${name} ${text} ${repeat}.`)]);
        const sameness = `${setup.id}-${fingerprint(text)}-${repeat}`;
        const use = (uses.get(sameness) ?? 0) + 1;
        uses.set(sameness, use);
        const question: Question = { system, tools, turns: [{ who: "user", text }] };
        trials.push({
          id: `${sameness}-${use}`,
          variant,
          request,
          repeat,
          question,
          tokens: setup.tokens + tokensIn(text),
        });
      }
    }
  }
  return trials;
}
