import { Command } from "commander";
import { causeOf } from "../server/cause";
import { dataOption, placeOf, settingsOrExit } from "./data";
import { printable } from "./input";
import { exitOnSignals } from "./stopping";

export const backupCommand: Command = new Command("backup")
  .description("copy the database to a new file, even while the server is running")
  .argument("<file>", "the file to write")
  .addOption(dataOption())
  .action(async (file: string, { data }: { data?: string }) => {
    const settings = settingsOrExit(backupCommand, data);
    const { backUp } = await import("../server/db/backup");
    exitOnSignals();
    const warnings = await backUp(settings, file).catch((error) =>
      backupCommand.error(printable(`error: no backup was made: ${causeOf(error)}.`)),
    );
    for (const warning of warnings) console.error(printable(`warning: ${warning}.`));
    console.log(printable(`Backed up ${placeOf(settings)} to ${file}`));
  });
