import { Option, type Command } from "commander";
import { causeOf } from "../server/cause";
import type { Db } from "../server/db/tables";
import { settingsFrom, SetupError, type Settings } from "../server/settings";
import { printable } from "./input";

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

/** Works on the database that a server has made, and exits if there is none or it fails. */
export async function withDatabase(
  command: Command,
  data: string | undefined,
  work: (db: Db, settings: Settings) => Promise<void>,
): Promise<void> {
  const fail = (message: string): never => command.error(printable(`error: ${message}`));
  const settings = settingsOrExit(command, data);
  const { hasDatabase, openDatabase } = await import("../server/db/open");
  try {
    // Opening it would make the tables, and then no backup could be restored there.
    if (!(await hasDatabase(settings)))
      fail(
        settings.databaseUrl
          ? "the database has no Toolwright data. Use the same DATABASE_URL as the server."
          : `there is no database in ${settings.dataFolder}. Use the same --data as the server.`,
      );
    const db = await openDatabase(settings);
    await work(db, settings);
    await db.destroy();
  } catch (error) {
    fail(`${placeOf(settings)} cannot be used: ${causeOf(error)}`);
  }
}
