import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import type { App } from "../server/app";
import { causeOf } from "../server/cause";
import { SetupError, type Settings } from "../server/settings";
import { dataOption, placeOf, settingsOrExit } from "./data";
import { listen, withPlaceOptions, type Place } from "./listen";
import { DIST } from "./paths";

/** Lessons need no database, so only one that must not be touched stops the server. */
async function openOrWarn(settings: Settings): Promise<App | undefined> {
  // Imported here, so that `--help`, which loads every command, starts without the server's libraries.
  const { runWith } = await import("../server/running");
  try {
    return await runWith(settings, DIST)();
  } catch (error) {
    if (error instanceof SetupError) serveCommand.error(`error: ${error.message}`);
    console.error(
      `warning: ${placeOf(settings)} cannot be opened (${causeOf(error)}). Lessons work, but classes do not until it can be opened.`,
    );
    return undefined;
  }
}

async function serve({ data, ...place }: Place & { data?: string }): Promise<void> {
  // When a class begins to submit, V8 optimises the grader in every thread at once. With inlining
  // that takes a third of the processor, for longer than the class needs.
  setFlagsFromString("--no-turbo-inlining");
  // With memory to spare, V8 would let each heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=30");
  const settings = settingsOrExit(serveCommand, data);
  const app = await openOrWarn(settings);
  const { stopRunning } = await import("../server/running");
  const url = await listen(serveCommand, place, settings, stopRunning);
  const { hasInstructor } = await import("../server/accounts/instructors");
  const { invite } = await import("../server/accounts/invitations");
  const lines = [`Toolwright is running at ${url}`];
  if (app && !(await hasInstructor(app.db))) {
    const link = (settings.publicUrl ?? url) + (await invite(app.db, { purpose: "first" }));
    lines.push(
      "Studying alone needs no account. To teach, create the first account with this link, which works once:",
      `  ${link}`,
    );
  }
  console.log([...lines, `Classes are stored in ${placeOf(settings)}`].join("\n"));
}

export const serveCommand: Command = withPlaceOptions(new Command("serve"))
  .description("serve the course and its classes")
  .addOption(dataOption())
  .action(serve);
