/** Solutions with their words changed and their keywords left alone. */
import { valueAt } from "@/lib/checker/json";
import { hasFields, parametersOf } from "@/lib/checker/schema/parameters";
import { toolsIn } from "@/lib/checker/tool";
import { assemble } from "@/lib/exercises/fill/template";

/** A description as `{ place, text }`, where the place is a parameter's path, a blank or `tool`. */
function descriptionsOf({ kind, solution, template, blanks }) {
  const text = kind === "fill" ? assemble(template, (blank) => solution[blank]) : solution;
  const [tool] = toolsIn(JSON.parse(text));
  const all = parametersOf(tool);
  if (kind === "fill") {
    return blanks
      .filter(({ id }) => solution[id].includes(" ") && !solution[id].startsWith("["))
      .map(({ id, parameter }) => ({ place: id, text: solution[id], isOfTool: !parameter }));
  }
  return [
    { place: "tool", text: tool.description, isOfTool: true, pointer: tool.pointers.definition },
    ...all
      .filter((parameter) => !hasFields(parameter, all))
      .map((parameter) => ({ ...parameter, place: parameter.path, text: parameter.description })),
  ];
}

/** `changes` are pairs of a description and its new text. */
function reworded({ kind, solution }, changes) {
  if (kind === "fill")
    return {
      ...solution,
      ...Object.fromEntries(changes.map(([{ place }, text]) => [place, text])),
    };
  const copy = JSON.parse(solution);
  for (const [{ pointer }, description] of changes)
    Object.assign(valueAt(copy, pointer), { description });
  return JSON.stringify(copy);
}

const OTHER_FACTS = [
  [/(?<=\bto |within )\d+/, (limit) => String(limit * 2)],
  [/(?<=\bfrom |^)\d+(?= to)/, (limit) => String(Number(limit) + 1)],
  [/\d+(?= if omitted)/, (usual) => String(Number(usual) + 1)],
  [/\bgrams\b/, "ounces"],
  [/\bdays\b/, "hours"],
  [/\bweeks\b/, "days"],
  [/\bone hour\b/, "two hours"],
  [/\bis 2000\b/, "is 200"],
  [/(\d{4})-(\d\d)-(\d\d)/, "$3/$2/$1"],
  [/\b[A-Z]\d\d\b/, "$&7"],
  [/\btrue\b(.*)\bfalse\b/i, "False$1true"],
];

function changedFacts({ text, choices, variants = [] }) {
  const maximum = variants.map(({ schema }) => schema.maximum).find(Boolean);
  return [
    ...OTHER_FACTS.map(([fact, other]) => text.replace(fact, other)),
    ...(maximum ? [`${text}. At most ${maximum + 3}.`.replace(/, from \d+ to \d+/, "")] : []),
    ...(choices ? [`${text}. One of ${choices[0]} or deluxe.`] : []),
  ].filter((changed) => changed !== text);
}

/** Takes the descriptions of the exercise that is pasted from in turn, so that the choice is fixed. */
export function proseMutants(exercise, other) {
  const own = descriptionsOf(exercise);
  // An address would describe a station or a dock well enough.
  const foreign = descriptionsOf(other).filter(({ place }) => !place.endsWith("address"));
  const mutant = (name, ...changes) => ({ name, answer: reworded(exercise, changes) });
  return own.flatMap((each, index) => {
    const alike = foreign.filter(({ isOfTool }) => Boolean(isOfTool) === Boolean(each.isOfTool));
    const pasted = alike[index % alike.length].text;
    const later = own
      .slice(index + 1)
      .filter(({ isOfTool }) => Boolean(isOfTool) === Boolean(each.isOfTool));
    return [
      mutant(`${each.place}: pasted “${pasted}”`, [each, pasted]),
      ...later.map((next) =>
        mutant(`${each.place}: exchanged with ${next.place}`, [each, next.text], [next, each.text]),
      ),
      ...changedFacts(each).map((text) => mutant(`${each.place}: “${text}”`, [each, text])),
    ];
  });
}
