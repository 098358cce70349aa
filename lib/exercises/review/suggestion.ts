/** Whether a suggested description is true of the parameter that it is for. */
import { isWithin } from "../../checker/json";
import { RULES } from "../../checker/rules";
import type { Subject } from "../../checker/rules/rule";
import { parametersOf } from "../../checker/schema/parameters";
import type { Tool } from "../../checker/tool";
import { MISMATCH_RULES } from "../definition/inspect";
import { subjectFaults, type SubjectFault } from "../definition/wording/subject-fault";

export type Suggestion = {
  path: string;
  wording: string;
  /** Further words for what each parameter holds, where an exercise gives them. */
  words?: Record<string, string[]>;
  /** The rest of the review, whose words are not foreign. */
  context: string[];
};

const READ_WORDS = RULES.filter(
  ({ id, readsProse }) => readsProse && [...MISMATCH_RULES, "parameter-type-unfit"].includes(id),
);

/** No value is validated, since a classmate's `pattern` could run for ever. */
function problemsOf(
  subject: Omit<Subject, "subschemas" | "validate">,
  pointers: string[],
): SubjectFault[] {
  return READ_WORDS.flatMap(({ id, check }) =>
    check({ ...subject, subschemas: [], validate: () => [] })
      .filter(({ pointer }) => pointers.some((each) => isWithin(pointer, each)))
      .map(({ message, unsure }) => ({
        kind: MISMATCH_RULES.includes(id) ? "contradictory" : "unfit",
        message,
        isSure: !unsure,
      })),
  );
}

export function faultInSuggestion(
  tool: Tool,
  { path, wording, words = {}, context }: Suggestion,
): SubjectFault | undefined {
  const models = parametersOf(tool);
  const old = models.find((each) => each.path === path);
  if (!old) return undefined;
  const reworded = { ...old, description: wording.trim() };
  const pointers = [old, ...old.variants].map(({ pointer }) => pointer);
  // No wording can mend keywords that contradict each other.
  const inherited = problemsOf({ tool, parameters: [{ ...old, description: "" }] }, pointers);
  const [mismatch] = problemsOf({ tool, parameters: [reworded] }, pointers).filter(
    ({ message }) => !inherited.some((each) => each.message === message),
  );
  if (mismatch) return mismatch;

  const world = [
    ...[tool, ...models].flatMap(({ name, description }) => [name, description]),
    ...Object.values(words).flat(),
    ...context,
  ];
  const parameters = models.map((each) => (each === old ? reworded : each));
  return subjectFaults(parameters, { models, words, world, things: [] }).get(path);
}
