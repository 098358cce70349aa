import type { Command } from "commander";
import { runProgram } from "./program";

/** Only the one that is named is loaded, so that it starts quickly. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  check: async () => (await import("./check/check")).checkCommand,
  convert: async () => (await import("./convert")).convertCommand,
  list: async () => (await import("./list/list")).listCommand,
  diff: async () => (await import("./diff/diff")).diffCommand,
  eval: async () => (await import("./eval")).evalCommand,
  grade: async () => (await import("./grade")).gradeCommand,
  validate: async () => (await import("./validate")).validateCommand,
  exercises: async () => (await import("./exercises")).exercisesCommand,
  serve: async () => (await import("./serve")).serveCommand,
  demo: async () => (await import("./demo")).demoCommand,
  backup: async () => (await import("./backup")).backupCommand,
  restore: async () => (await import("./restore")).restoreCommand,
  circles: async () => (await import("./circles")).circlesCommand,
  admins: async () => (await import("./admins")).adminsCommand,
  "reset-link": async () => (await import("./reset-link")).resetLinkCommand,
};

const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
const wanted = named.length > 0 ? named : Object.entries(COMMANDS);
await runProgram(await Promise.all(wanted.map(([, load]) => load())));
