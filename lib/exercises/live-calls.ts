/** The calls that are shown while a definition is typed. Nothing here grades or records. */
import { sortBy } from "es-toolkit";
import { UnusableSchema } from "../checker/calls/validate";
import { childPointer, isObject, valueAt } from "../checker/json";
import { subjectOf } from "../checker/lint";
import { memoized } from "../checker/prose/words";
import type { SourceDocument } from "../checker/read/document";
import { read } from "../checker/read/read";
import { refusalOf } from "../checker/rules/value-invalid";
import type { Parameter } from "../checker/schema/parameters";
import { toolsIn } from "../checker/tool";
import { code } from "../checker/wording";
import type { Callee, Purpose } from "./definition/calls/probe";
import { isWrong, tryProbes, type Agrees, type TriedProbe } from "./definition/calls/try-probes";
import { solutionOf } from "./definition/solution-of";
import type { SchemaExercise } from "./schema/spec";
import { entriesOf, modelsOf } from "./workshop/entries";
import { designOf } from "./workshop/parameters/design";
import { calleeOf } from "./workshop/parameters/wrong-call";
import type { WorkshopExercise } from "./workshop/spec";

export type LiveCall = TriedProbe & { tool: string; isWrong: boolean };

/** `text` is the answer that the calls were tried on. */
export type LiveReport = { text: string; tools: string[]; calls: LiveCall[] };

type Trial = { callee: Callee; agrees?: Agrees };

/**
 * The function is given, so a call that the solution treats otherwise would lead the learner astray.
 * Of the author's calls only the first good one is used, and only for parameters that the learner has.
 */
async function schemaTrials(exercise: SchemaExercise, document: SourceDocument): Promise<Trial[]> {
  const solution = await solutionOf(exercise.solution);
  const [good] = exercise.requirements.flatMap(({ accepts }) => accepts);
  const modelOf = ({ path }: Parameter): Parameter | undefined =>
    solution.parameters.find((each) => each.path === path);

  function purposeOf(parameter: Parameter): [Parameter, Purpose][] {
    const model = modelOf(parameter);
    const value = valueAt(good?.call, childPointer("", ...parameter.path.split(".")));
    // An object would show the names of fields that are yet to be written.
    const isPlain = value !== undefined && value !== null && ![value].flat().some(isObject);
    return model ? [[parameter, { model, examples: isPlain ? [value] : [] }]] : [];
  }

  const agrees: Agrees = (parameter, { value }, sense) => {
    const model = modelOf(parameter);
    if (!model || value === undefined || sense === "other") return true;
    return sense === (refusalOf(value, model, solution) ? "absurd" : "sensible");
  };

  return toolsIn(document.value)
    .slice(0, 1)
    .map(subjectOf)
    .map((subject) => ({
      callee: { ...subject, purposes: new Map(subject.parameters.flatMap(purposeOf)) },
      agrees,
    }));
}

async function workshopTrials(
  workshop: WorkshopExercise,
  document: SourceDocument,
): Promise<Trial[]> {
  const entries = entriesOf(document, await modelsOf(workshop), workshop);
  return entries.map((entry) => ({ callee: calleeOf(designOf(entry)) }));
}

export async function liveCalls(
  exercise: SchemaExercise | WorkshopExercise,
  text: string,
): Promise<LiveReport | { fault: string }> {
  const reading = await read(text);
  if (!reading.ok) return { fault: "The text cannot be read." };
  const { document } = reading;
  const trials = await (exercise.kind === "schema"
    ? schemaTrials(exercise, document)
    : workshopTrials(exercise, document));

  const ranked: { call: LiveCall; rank: number }[] = [];
  for (const { callee, agrees } of trials) {
    const { name, pointers } = callee.tool;
    try {
      for (const [rank, tried] of tryProbes(callee, agrees).entries()) {
        const id = `${pointers.definition} ${tried.id}`;
        ranked.push({ rank, call: { ...tried, id, tool: name, isWrong: isWrong(tried) } });
      }
    } catch (error) {
      if (!(error instanceof UnusableSchema)) throw error;
      return { fault: `${trials.length > 1 && name ? `${code(name)}: ` : ""}${error.message}` };
    }
  }
  const calls = sortBy(ranked, [({ call }) => Number(!call.isWrong), "rank"]).map(
    ({ call }) => call,
  );
  return { text, tools: toolsIn(document.value).map(({ name }) => name), calls };
}

const rehearse = memoized((json) => {
  const exercise = JSON.parse(json) as SchemaExercise | WorkshopExercise;
  return liveCalls(exercise, exercise.solution);
});

/** A thread's first run is many times as slow as the rest, which must not count against a deadline. */
export const warmUpLiveCalls = (exercise: SchemaExercise | WorkshopExercise): Promise<unknown> =>
  rehearse(JSON.stringify(exercise));
