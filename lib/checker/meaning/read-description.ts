import { memoized } from "../prose/words";
import { aimOf, directionOf, isStockSubject } from "./aim";
import type { Brief } from "./brief";
import { statementsOf, type Statement } from "./statements";
import { contentOf } from "./terms";
import { WEIGHT } from "./vocabulary";
import { seenBy, worldOf, type OwnNames, type World } from "./world";

/** What a description says, and what the brief's model description says. */
export type Reading = { world: World; statements: Statement[]; model: Statement[] };

/** The model description is right by definition, so its words show how each job is spoken of. */
function learnFrom({ frame, terms, tools, aim }: Statement, world: World): void {
  const { job, neighbours, vocabulary, results } = world;
  const neighbour = neighbours.find(({ name }) => tools.length === 1 && name === tools[0]);
  if (frame === "returns") for (const { root } of contentOf(terms)) results.add(root);
  else if (neighbour) vocabulary.addWords(terms, neighbour, WEIGHT.request);
  else if (frame === "use" || (frame === "does" && directionOf(aim) === "own"))
    vocabulary.addWords(terms, job, WEIGHT.request);
}

const MAX_WORLDS = 100;

/** Making a world costs more than reading in it, and a class sends many answers to one brief. */
const prepared = memoized((json): Omit<Reading, "statements"> => {
  const brief = JSON.parse(json) as Brief;
  const world = worldOf(brief);
  const { name = "", description = "" } = brief.model ?? {};
  const readModel = (): Statement[] =>
    statementsOf(description, seenBy({ name, parameters: [] }, world));
  for (const statement of readModel()) if (statement.isPlain) learnFrom(statement, world);
  return { world, model: readModel() };
}, MAX_WORLDS);

/** After "Adds a gig to the band's calendar", gigs are what this tool is for, and "the gig id" is its result. */
function inOwnSetting(reading: Reading): Reading {
  const action = reading.statements.find(({ frame, isPlain }) => frame === "does" && isPlain);
  if (!action?.aim.own.opens || !action.aim.isOnSubject || directionOf(action.aim) !== "own")
    return reading;
  const setting = action.aim.foreign
    .filter((term) => !isStockSubject(term))
    .map(({ root }) => root);
  if (setting.length === 0) return reading;
  const { familiar } = reading.world;
  const world = {
    ...reading.world,
    familiar: new Set([...familiar, ...setting]),
    setting: new Set(setting),
  };
  const statements = reading.statements.map((each) =>
    each.clause === action.clause ? each : { ...each, aim: aimOf(each.terms, world) },
  );
  return { ...reading, world, statements };
}

export function readDescription(description: string, speaker: OwnNames, brief: Brief): Reading {
  const model = brief.model && { name: brief.model.name, description: brief.model.description };
  const known = prepared(JSON.stringify({ ...brief, model }));
  const world = seenBy(speaker, known.world);
  return inOwnSetting({ world, statements: statementsOf(description, world), model: known.model });
}
