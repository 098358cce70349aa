import { Command } from "commander";
import { version } from "../../package.json";
import { demoCommand } from "./demo";
import { exercisesCommand } from "./exercises";
import { gradeCommand } from "./grade";
import { EXIT } from "./input";
import { resetLinkCommand } from "./reset-link";
import { serveCommand } from "./serve";

const program = new Command("toolwright")
  .description("A course and a checker for the tool definitions of language models.")
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.fine : EXIT.unusable));

for (const command of [
  gradeCommand,
  exercisesCommand,
  serveCommand,
  demoCommand,
  resetLinkCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may close the pipe before the last line.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync();
