/** What the learner was not asked to change. */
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

function misplacedParameters({ tool, subschemas }: Inspection): Verdict[] {
  const holders = [{ schema: tool.definition, pointer: tool.pointers.definition }, ...subschemas];
  return holders.flatMap(({ schema, pointer: holder }) =>
    Object.entries(schema).flatMap(([key, value]) => {
      const pointer = childPointer(holder, key);
      const isSchema = isObject(value) && ("type" in value || "enum" in value);
      if (!isSchema || HOLDS_OBJECT.test(key) || pointer === tool.pointers.schema) return [];
      const message = `${code(key)} stands where a keyword belongs, so it checks nothing, and a strict validator refuses it. A parameter goes inside \`properties\`, and nowhere else.`;
      return [{ ...fail(message), pointer }];
    }),
  );
}

type Described = { subject: string; text: string; pointer: string; original: string };

/** Each description that the learner wrote, with the solution's name and words for that place. */
function descriptionsOf(answer: Inspection, { tool, parameters }: Inspection): Described[] {
  const ofTool = {
    subject: "the tool",
    text: answer.tool.description,
    pointer: answer.tool.pointers.description,
    original: `${spaced(tool.name)} ${tool.description}`,
  };
  const ofParameters = answer.parameters.flatMap((parameter) => {
    const original = parameters.find(({ path }) => path === parameter.path);
    if (!original) return [];
    return {
      subject: code(parameter.path),
      text: parameter.description,
      pointer: descriptionPointer(parameter),
      original: `${spaced(original.name)} ${original.description}`,
    };
  });
  return [ofTool, ...ofParameters];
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
  const { subject, text, pointer, original } = described;
  const known = contentStems(`${original} ${solution.tool.description}`);
  if (contentStems(text).some((stem) => known.includes(stem))) return [];
  const message = `${quote(text)} is not what the description of ${subject} said. Put the original back.`;
  return [{ ...fail(message), pointer, disputable: true }];
}

export function judgeKept({ keeps }: Demand, answer: Inspection, solution: Inspection): Verdict[] {
  const ofParameters = keeps.includes("parameters")
    ? [...inventedParameters(answer, solution), ...misplacedParameters(answer)]
    : [];
  const [ofTool, ...others] = descriptionsOf(answer, solution);
  const described = [
    ...(ofTool && keeps.includes("tool-description") ? [ofTool] : []),
    ...(keeps.includes("parameter-descriptions") ? others : []),
  ];
  const ofDescriptions = described.flatMap((each) => {
    const absent = judgePresence(each);
    return absent.length > 0 || !keeps.includes("meaning") ? absent : judgeMeaning(each, solution);
  });
  return [...ofParameters, ...ofDescriptions];
}
