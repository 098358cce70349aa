/** What the learner was not asked to change. */
import { pick } from "es-toolkit";
import { childPointer, isObject } from "../../checker/json";
import { fillerIn } from "../../checker/prose/filler";
import { contentStems, spaced } from "../../checker/prose/words";
import { descriptionPointer } from "../../checker/schema/parameters";
import { code, quote } from "../../checker/wording";
import { fail, type Verdict } from "../result";
import type { Inspection } from "./inspect";
import { hasWords } from "./judge-wording";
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

/** A description that the learner wrote, with the solution's words for the same place. */
type Described = { subject: string; text: string; pointer: string; original: string };

function descriptionOfTool({ tool }: Inspection, solution: Inspection): Described {
  const { description: text, pointers } = tool;
  const original = spaced(solution.tool.name);
  return { subject: "the tool", text, pointer: pointers.description, original };
}

function descriptionsOfParameters(answer: Inspection, solution: Inspection): Described[] {
  return answer.parameters.flatMap((parameter) => {
    const original = solution.parameters.find(({ path }) => path === parameter.path);
    if (!original) return [];
    return {
      subject: code(parameter.path),
      text: parameter.description,
      pointer: descriptionPointer(parameter),
      original: `${spaced(original.name)} ${original.description}`,
    };
  });
}

function judgePresence({ subject, text, pointer }: Described): Verdict[] {
  if (!text.trim())
    return [{ ...fail(`There is no description of ${subject}. A model needs one.`), pointer }];
  if (hasWords(text) && !fillerIn(text) && contentStems(text).length > 0) return [];
  const message = `${quote(text)} does not describe ${subject}, so a model has only the name to go on.`;
  return [{ ...fail(message), pointer, disputable: true }];
}

/** Other words for the same thing pass, so one word in common is enough. */
function judgeMeaning(described: Described, solution: Inspection): Verdict[] {
  const absence = judgePresence(described);
  if (absence.length > 0) return absence;
  const { subject, text, pointer, original } = described;
  const known = contentStems(`${original} ${solution.tool.description}`);
  if (contentStems(text).some((stem) => known.includes(stem))) return [];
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
    descriptionsOfParameters(answer, solution).flatMap(judgePresence),
  "parameter-meanings": (answer, solution) =>
    descriptionsOfParameters(answer, solution).flatMap((each) => judgeMeaning(each, solution)),
};

export function judgeKept({ keeps }: Demand, answer: Inspection, solution: Inspection): Verdict[] {
  return keeps.flatMap((kept) => JUDGES[kept](answer, solution));
}
