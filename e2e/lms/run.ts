/** `npm run lms`: the stand-in with one course, to try by hand. */
import { Command, Option } from "commander";
import { startLms } from ".";
import { MODES } from "./modes";

const { mode, tool, port, anonymous } = new Command("npm run lms --")
  .addOption(
    new Option("--mode <name>", "whose behaviour to follow")
      .choices(Object.keys(MODES))
      .default("canvas"),
  )
  .option("--tool <url>", "where Toolwright is running", "http://127.0.0.1:3000")
  .option("--port <number>", "the port to listen on; canvas also takes the next", "4000")
  .option("--anonymous", "withhold names and emails")
  .parse()
  .opts();

const lms = await startLms({
  mode,
  hostname: "localhost",
  port: Number(port),
  withholdsNames: anonymous,
});
lms.registerTool({ url: new URL(tool).origin });
const course = lms.addCourse();
// The course follows the newest registration, so that a dynamic one takes effect.
Object.defineProperty(course, "tool", { get: () => lms.tools.at(-1) });
for (const [name, role] of [
  ["Example Instructor", "instructor"],
  ["Example Assistant", "assistant"],
  ["First Student", "student"],
  ["Second Student", "student"],
] as const) {
  lms.addMember(course, {
    name,
    role,
    email: `${name.toLowerCase().replace(" ", ".")}@example.edu`,
  });
}
console.log(`The stand-in LMS is running at ${lms.url}. It keeps nothing when you stop it.`);
