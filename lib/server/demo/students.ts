import type { Answer } from "../../exercises/answers";
import type { Exercise } from "../../exercises/spec";
import { hash } from "../../exercises/hash";

const TREES = ["Alder", "Birch", "Cedar", "Hazel", "Juniper", "Maple", "Rowan", "Willow"];
const BIRDS = ["Finch", "Heron", "Plover"];

export type MadeUpStudent = { first: string; last: string };

/** Named after trees and birds, so that nobody takes them for people. */
export const STUDENTS: MadeUpStudent[] = BIRDS.flatMap((last) =>
  TREES.map((first) => ({ first, last })),
);

/** In the form of Canvas's export, so that both exports can be tried. */
export const ROSTER = [
  "Student,ID,SIS User ID,SIS Login ID,Section",
  ...STUDENTS.map(
    ({ first, last }, index) =>
      `"${last}, ${first}",${100 + index},S${5000 + index},${first.toLowerCase()}.${last.toLowerCase()}@example.edu,Demo`,
  ),
].join("\n");

/** The same for the same seed, so that every demo looks alike. */
function pick<Item>(items: Item[], seed: string): Item | undefined {
  return items[(hash(seed) >>> 8) % items.length];
}

function mistakesAt(exercise: Exercise): Answer[] {
  const known: Answer[] = exercise.mistakes.map(({ answer }) => answer);
  if (exercise.kind !== "choice") return known;
  const wrongPicks = exercise.questions.flatMap(({ id, options }) =>
    options
      .filter(({ correct }) => !correct)
      .map((option) => ({ ...exercise.solution, [id]: option.id })),
  );
  return [...known, ...wrongPicks];
}

/** The checker cannot place these. The first four are alike, so they wait as one group. */
const UNSURE_OCCASIONS: Record<string, string> = {
  "Alder Finch": "Use it when the user wants to program a reunion.",
  "Hazel Finch": "Use it when the user wants to program a reunion.",
  "Birch Heron": "Use this tool when the user wants to program reunions.",
  "Willow Heron": "Use when a user wants to program a reunion.",
  "Cedar Plover": "Use it when the user wants to pencil something in.",
};

/** One student's attempts at an exercise. The first mistake is the commonest, as in a real class. */
export function attemptsBy(name: string, exercise: Exercise): Answer[] {
  const seed = `${name} ${exercise.id}`;
  const mistakes = mistakesAt(exercise);
  const mistake = pick([...mistakes.slice(0, 1), ...mistakes.slice(0, 3)], `${seed} mistake`);
  const isHard = ["schema", "workshop", "call"].includes(exercise.kind);
  const fates = isHard
    ? ["right", "mends", "mends", "mends", "stuck"]
    : ["right", "right", "right", "right", "right", "mends", "mends", "stuck"];
  const fate = pick(fates, seed);
  const occasion = UNSURE_OCCASIONS[name];
  if (occasion && exercise.kind === "workshop")
    return [
      mistake ?? exercise.starter,
      exercise.solution.replace(/Use it when [^.]*\./, occasion),
    ];
  if (mistake === undefined || fate === "right") return [exercise.solution];
  return fate === "mends" ? [mistake, exercise.solution] : [mistake];
}
