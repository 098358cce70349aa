import { Command } from "commander";
import { builtCatalogue } from "../catalogue/built";
import { DIST } from "./paths";

export const exercisesCommand = new Command("exercises")
  .description("list the ids of the exercises")
  .action(() => {
    const exercises = [...builtCatalogue(DIST).exercises.values()];
    const width = Math.max(...exercises.map(({ id }) => id.length));
    for (const { id, kind, title } of exercises)
      console.log(`${id.padEnd(width)}  ${kind.padEnd(8)}  ${title}`);
  });
