import { existsSync } from "node:fs";
import { Command } from "commander";
import { causeOf, dataOption, placeOf, settingsOrExit } from "./data";
import { printable } from "./input";

async function printResetLink(email: string, { data }: { data?: string }): Promise<void> {
  const fail = (message: string): never => resetLinkCommand.error(printable(`error: ${message}`));
  const settings = settingsOrExit(resetLinkCommand, data);
  const { openDatabase } = await import("../server/db/open");
  const { sqliteFileIn } = await import("../server/db/sqlite");
  const { instructorsOf } = await import("../server/accounts/instructors");
  const { invite } = await import("../server/accounts/invitations");
  if (!settings.databaseUrl && !existsSync(sqliteFileIn(settings.dataFolder)))
    fail(`there is no database in ${settings.dataFolder}. Give the --data that the server has.`);

  const db = await openDatabase(settings).catch((error) =>
    fail(`${placeOf(settings)} cannot be opened: ${causeOf(error)}`),
  );
  const instructors = await instructorsOf(db);
  const found = instructors.find((each) => each.email === email.trim().toLowerCase());
  const path = found && (await invite(db, { purpose: "reset", userId: found.id }));
  await db.destroy();
  if (!path)
    fail(
      `no instructor has the address ${email}. These do exist: ${instructors.map((each) => each.email).join(", ") || "none"}.`,
    );

  console.log(`${settings.publicUrl ?? `http://127.0.0.1:${process.env.PORT || 3000}`}${path}`);
  const hint = settings.publicUrl
    ? ""
    : " PUBLIC_URL is not set, so change its start if the server is elsewhere.";
  console.error(`It works once, within a day.${hint}`);
}

export const resetLinkCommand: Command = new Command("reset-link")
  .description("print a link with which an instructor sets a new password")
  .argument("<email>", "the address that they sign in with")
  .addOption(dataOption())
  .action(printResetLink);
