/** Solutions with their words changed and their keywords left alone. */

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

/**
 * A kind's `descriptionsOf` gives each as `{ place, text }`, and its `reworded` takes pairs of one
 * and its new text. The `others` are pasted in turn, so that the choice is fixed.
 */
export function proseMutants(exercise, { descriptionsOf, reworded }, others) {
  const own = descriptionsOf(exercise);
  // An address would describe a station or a dock well enough.
  const foreign = others.filter(({ place }) => !place.endsWith("address"));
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
