/** Whether a suggested description is true of the parameter that it is for. */
import { isWithin } from "../checker/json";
import { hasPhrase } from "../checker/meaning/roots";
import { MISMATCH_RULES, RULES } from "../checker/rules";
import type { Subject } from "../checker/rules/rule";
import { parametersOf } from "../checker/schema/parameters";
import type { Tool } from "../checker/tool";
import { code, quote } from "../checker/wording";
import { subjectFaults, type SubjectFault } from "../checker/meaning/subject/subject-fault";

/** What an exercise knows of its own definition. */
export type Key = {
  /** Further words for what each parameter holds, by its path. */
  words: Record<string, string[]>;
  /** The worked review's wording. */
  wording: string;
};

type Suggestion = {
  path: string;
  wording: string;
  key?: Key;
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

/** An exercise lists the words that would settle what a parameter means, so a pass rests on one of them. */
function besideThePoint({ path, wording, key }: Suggestion): SubjectFault | undefined {
  const listed = new Map(Object.entries(key?.words ?? {})).get(path) ?? [];
  if (listed.length === 0 || listed.some((each) => hasPhrase(wording, each))) return undefined;
  const message = `The checker cannot tell whether ${quote(wording)} says what ${code(path)} holds.`;
  return { kind: "foreign", isSure: false, message };
}

export function faultInSuggestion(tool: Tool, suggestion: Suggestion): SubjectFault | undefined {
  const { path, wording, context, key } = suggestion;
  const words = key?.words ?? {};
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
    key?.wording ?? "",
  ];
  const parameters = models.map((each) => (each === old ? reworded : each));
  return (
    subjectFaults(parameters, { models, words, world, things: [] }).get(path) ??
    besideThePoint(suggestion)
  );
}
