import { Command } from "commander";
import { causeOf } from "../server/cause";
import { dataOption, placeOf, settingsOrExit } from "./data";
import { printable } from "./input";
import { exitOnSignals } from "./stopping";

export const restoreCommand: Command = new Command("restore")
  .description("put a backup into an empty data folder or database")
  .argument("<file>", "a file written by the backup command")
  .addOption(dataOption())
  .action(async (file: string, { data }: { data?: string }) => {
    const settings = settingsOrExit(restoreCommand, data);
    const { restore } = await import("../server/db/backup");
    exitOnSignals();
    const warnings = await restore(settings, file).catch((error) =>
      restoreCommand.error(printable(`error: nothing was restored: ${causeOf(error)}.`)),
    );
    for (const warning of warnings) console.error(printable(`warning: ${warning}.`));
    console.log(printable(`Restored ${file} to ${placeOf(settings)}`));
  });
