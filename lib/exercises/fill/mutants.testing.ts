import { LIMITS, TYPES } from "../schema/mutants.testing";

function otherEntries(entry, template) {
  if (TYPES.includes(entry)) return TYPES.filter((type) => type !== entry);
  if (LIMITS.includes(entry)) return LIMITS.filter((keyword) => keyword !== entry);
  if (/^\d+$/.test(entry)) return [-1, -0.5, 0.5, 1].map((step) => String(Number(entry) + step));
  if (!entry.startsWith("[")) return ["x", "TODO"];
  const members = JSON.parse(entry);
  const parameters = [...template.matchAll(/"(\w+)": \{\s+"type"/g)].map(([, name]) => name);
  const added = ["invented", "", null, members[0].toUpperCase(), ...parameters];
  return [
    ...added.filter((each) => !members.includes(each)).map((each) => [...members, each]),
    ...members.map((member) => members.filter((each) => each !== member)),
  ].map((list) => JSON.stringify(list));
}

export function mutants({ solution, template }) {
  return Object.entries(solution).flatMap(([blank, entry]) =>
    otherEntries(entry, template).map((other) => ({
      name: `${blank}: ${other}`,
      answer: { ...solution, [blank]: other },
    })),
  );
}

export function descriptionsOf({ solution, blanks }) {
  return blanks
    .filter(({ id }) => solution[id].includes(" ") && !solution[id].startsWith("["))
    .map(({ id, parameter }) => ({ place: id, text: solution[id], isOfTool: !parameter }));
}

export function reworded({ solution }, changes) {
  return { ...solution, ...Object.fromEntries(changes.map(([{ place }, text]) => [place, text])) };
}
