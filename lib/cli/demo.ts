import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Command } from "commander";
import { causeOf } from "../server/cause";
import { settingsFrom } from "../server/settings";
import { listen, withPlaceOptions, type Place } from "./listen";
import { DIST } from "./paths";

function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "toolwright-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function demo({ data, ...place }: Place & { data?: string }): Promise<void> {
  const { runWith, stopRunning } = await import("../server/running");
  const { fillWithDemo } = await import("../server/demo/fill");
  // It takes nothing from the environment, so that it cannot touch a real class's database.
  const settings = settingsFrom({ TOOLWRIGHT_DATA: data ?? temporaryFolder() });
  const opening = (async () => {
    if (existsSync(settings.dataFolder) && readdirSync(settings.dataFolder).length > 0)
      throw new Error("it is not empty, and the demo needs its own folder");
    return runWith(settings, DIST)();
  })();
  const app = await opening.catch((error) =>
    demoCommand.error(`error: ${settings.dataFolder} cannot be used: ${causeOf(error)}.`),
  );
  const url = await listen(demoCommand, place, settings, stopRunning);
  console.log("Creating an example class.");
  const { email, password, assistant, studentPath } = await fillWithDemo(app);
  console.log(
    [
      `The demo is running at ${url}`,
      "",
      `As the instructor, sign in at ${url}/sign-in`,
      `  Email     ${email}`,
      `  Password  ${password}`,
      `As the assistant of one section, use ${assistant.email} with ${assistant.password}`,
      "As a student, open this in a private window:",
      `  ${url}${studentPath}`,
      "",
      data ? `It is stored in ${settings.dataFolder}` : "It is deleted when you stop it.",
    ].join("\n"),
  );
}

export const demoCommand: Command = withPlaceOptions(new Command("demo"))
  .description("serve an example class from a separate data folder")
  .option("--data <folder>", "an empty folder to keep it in, instead of a temporary one")
  .action(demo);
