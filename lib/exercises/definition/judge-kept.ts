/** What the learner was not asked to change. */
import { difference, isSubset, pick } from "es-toolkit";
import { childPointer, isObject } from "../../checker/json";
import { fillerIn } from "../../checker/prose/filler";
import { normalise } from "../../checker/prose/normalise";
import { contentStems, spaced, wordsOf } from "../../checker/prose/words";
import { descriptionPointer } from "../../checker/schema/parameters";
import { code, quote } from "../../checker/wording";
import { fail, type Verdict } from "../result";
import type { Inspection } from "./inspect";
import { affirmedPart, hasWords } from "./judge-wording";
import type { Demand } from "./requirement-spec";

/** Keywords whose value may be an object with a `type`. */
const HOLDS_OBJECT =
  /^(?:properties|items|additionalProperties|unevaluated\w+|propertyNames|contains|not|if|then|else|default|const|example|x-.*)$/;

function inventedParameters(answer: Inspection, solution: Inspection): Verdict[] {
  const known = solution.parameters.map(({ path }) => path);
  return answer.parameters
    .filter(({ path, parent }) => !known.includes(path) && (!parent || known.includes(parent.path)))
    .map(({ path, pointer }) => ({
      ...fail(
        `The function takes no ${code(path)}. A model would send it and expect it to have an effect, so remove it.`,
      ),
      pointer,
    }));
}

function misplacedParameters({ tool, subschemas, parameters }: Inspection): Verdict[] {
  // Providers add fields of their own beside the name, such as `outputSchema`.
  const names = parameters.map(({ name }) => name);
  const holders = [
    { schema: pick(tool.definition, names), pointer: tool.pointers.definition },
    ...subschemas,
  ];
  return holders.flatMap(({ schema, pointer: holder }) =>
    Object.entries(schema).flatMap(([key, value]) => {
      const pointer = childPointer(holder, key);
      const isSchema = isObject(value) && ("type" in value || "enum" in value);
      if (!isSchema || HOLDS_OBJECT.test(key)) return [];
      const message = `${code(key)} stands where a keyword belongs, so it checks nothing, and a strict validator refuses it. A parameter goes inside \`properties\`, and nowhere else.`;
      return [{ ...fail(message), pointer }];
    }),
  );
}

/** A description that the learner wrote, with the solution's name and words for the same place. */
type Described = { subject: string; text: string; pointer: string; name: string; original: string };

function descriptionOfTool({ tool }: Inspection, solution: Inspection): Described {
  const { name, description: original } = solution.tool;
  const { description: text, pointers } = tool;
  return { subject: "the tool", text, pointer: pointers.description, name, original };
}

function descriptionsOfParameters(answer: Inspection, solution: Inspection): Described[] {
  return answer.parameters.flatMap((parameter) => {
    const original = solution.parameters.find(({ path }) => path === parameter.path);
    if (!original) return [];
    return {
      subject: code(parameter.path),
      text: parameter.description,
      pointer: descriptionPointer(parameter),
      name: original.name,
      original: original.description,
    };
  });
}

const hasSameWords = (one: string, other: string): boolean =>
  wordsOf(one).join() === wordsOf(other).join();

function judgePresence(described: Described, solution: Inspection): Verdict[] {
  const { subject, text, pointer, original } = described;
  if (!text.trim())
    return [{ ...fail(`There is no description of ${subject}. A model needs one.`), pointer }];
  const owner = solution.parameters.find(({ description }) => hasSameWords(description, text));
  if (owner && !hasSameWords(original, text))
    return [{ ...fail(`${quote(text)} describes ${code(owner.path)}, not ${subject}.`), pointer }];
  if (hasWords(text) && !fillerIn(text) && contentStems(text).length > 0) return [];
  const message = `${quote(text)} does not describe ${subject}, so a model has only the name to go on.`;
  return [{ ...fail(message), pointer, disputable: true }];
}

/** "With spaces" for "With no spaces". */
function reversesDenial({ text, original }: Described): boolean {
  const [before, after] = [normalise(original), normalise(text)];
  const denied = difference(contentStems(before), contentStems(affirmedPart(before)));
  return (
    denied.length > 0 && affirmedPart(after) === after && isSubset(contentStems(after), denied)
  );
}

/** Other words for the same thing pass, so one word in common is enough, unless all are the name's. */
function keepsMeaning(described: Described, solution: Inspection): boolean {
  const { text, name, original } = described;
  const [stems, ofName] = [contentStems(text), contentStems(spaced(name))];
  const known = [...ofName, ...contentStems(`${original} ${solution.tool.description}`)];
  return (
    stems.some((stem) => known.includes(stem)) &&
    !isSubset(ofName, stems) &&
    !reversesDenial(described)
  );
}

function judgeMeaning(described: Described, solution: Inspection): Verdict[] {
  const absence = judgePresence(described, solution);
  if (absence.length > 0 || keepsMeaning(described, solution)) return absence;
  const { subject, text, pointer } = described;
  const message = `${quote(text)} is not what the description of ${subject} said. Put the original back.`;
  return [{ ...fail(message), pointer, disputable: true }];
}

type Judge = (answer: Inspection, solution: Inspection) => Verdict[];

const JUDGES: Record<Demand["keeps"][number], Judge> = {
  parameters: (answer, solution) => [
    ...inventedParameters(answer, solution),
    ...misplacedParameters(answer),
  ],
  "tool-description": (answer, solution) =>
    judgeMeaning(descriptionOfTool(answer, solution), solution),
  "parameter-descriptions": (answer, solution) =>
    descriptionsOfParameters(answer, solution).flatMap((each) => judgePresence(each, solution)),
  "parameter-meanings": (answer, solution) =>
    descriptionsOfParameters(answer, solution).flatMap((each) => judgeMeaning(each, solution)),
};

export function judgeKept({ keeps }: Demand, answer: Inspection, solution: Inspection): Verdict[] {
  return keeps.flatMap((kept) => JUDGES[kept](answer, solution));
}
