import { directionOf } from "./aim";
import type { Brief } from "./brief";
import { statementsOf, type Statement } from "./statements";
import { isContent } from "./terms";
import { WEIGHT } from "./vocabulary";
import { worldOf, type Speaker, type World } from "./world";

/** What a description says, and what the brief's model description says. */
export type Reading = { world: World; statements: Statement[]; model: Statement[] };

/** The model description is right by definition, so its words show how each job is spoken of. */
function learnFrom(model: Statement[], world: World): void {
  for (const { frame, terms, tools, aim, isPlain } of model.filter((each) => each.isPlain)) {
    const neighbour = world.neighbours.find(({ name }) => tools.length === 1 && name === tools[0]);
    if (frame === "returns") terms.filter(isContent).forEach(({ root }) => world.results.add(root));
    else if (frame === "use" || (frame === "does" && directionOf(aim) === "own"))
      world.vocabulary.addWords(terms, world.job, WEIGHT.request);
    else if (frame === "avoid" && neighbour && isPlain)
      world.vocabulary.addWords(terms, neighbour, WEIGHT.request);
  }
}

export function readDescription(description: string, speaker: Speaker, brief: Brief): Reading {
  const world = worldOf(brief, speaker);
  const readModel = (): Statement[] =>
    brief.model
      ? statementsOf(brief.model.description, {
          ...world,
          names: { ...world.names, own: brief.model.name },
        })
      : [];
  learnFrom(readModel(), world);
  return { world, statements: statementsOf(description, world), model: readModel() };
}
