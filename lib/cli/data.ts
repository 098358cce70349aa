import { Option, type Command } from "commander";
import { settingsFrom, SetupError, type Settings } from "../server/settings";

export const dataOption = (): Option =>
  new Option("--data <folder>", "where classes are stored (env: TOOLWRIGHT_DATA)");

export function settingsOrExit(command: Command, data: string | undefined): Settings {
  try {
    return settingsFrom({ ...process.env, ...(data && { TOOLWRIGHT_DATA: data }) });
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return command.error(`error: ${error.message}`);
  }
}

/** Names no password. */
export function placeOf({ databaseUrl, dataFolder }: Settings): string {
  return databaseUrl
    ? `PostgreSQL at ${URL.parse(databaseUrl)?.host || "a local socket"}`
    : dataFolder;
}

/** A refused connection to a name with several addresses has a code and no message. */
export const causeOf = (error: unknown): string =>
  (error as Error).message || String((error as NodeJS.ErrnoException).code);
