import { Command } from "commander";
import type { Db } from "../server/db/tables";
import type { Settings } from "../server/settings";
import { dataOption, withDatabase } from "./data";
import { printable } from "./input";

async function printResetLink(email: string, db: Db, settings: Settings): Promise<void> {
  const { staffAccountsOf } = await import("../server/accounts/instructors");
  const { invite } = await import("../server/accounts/invitations");
  const { hasPassword } = await import("../server/accounts/passwordless");
  const accounts = await staffAccountsOf(db);
  const instructors = accounts.filter(hasPassword);
  const found = instructors.find((each) => each.email === email.trim().toLowerCase());
  if (!found) {
    const known = instructors.map((each) => each.email).join(", ") || "none";
    const others = accounts.every(hasPassword)
      ? ""
      : " Staff who sign in through an LMS have no password.";
    resetLinkCommand.error(
      printable(
        `error: no instructor has the address ${email}. The instructors are: ${known}.${others}`,
      ),
    );
  }

  const path = await invite(db, { purpose: "reset", userId: found.id });
  console.log(`${settings.publicUrl ?? `http://127.0.0.1:${process.env.PORT || 3000}`}${path}`);
  const hint = settings.publicUrl
    ? ""
    : " PUBLIC_URL is not set, so correct the link's host if the server has another address.";
  console.error(`It works once, within a day.${hint}`);
}

export const resetLinkCommand: Command = new Command("reset-link")
  .description("print a link that lets an instructor or an assistant set a new password")
  .argument("<email>", "the email address that they sign in with")
  .addOption(dataOption())
  .action((email: string, { data }: { data?: string }) =>
    withDatabase(resetLinkCommand, data, (db, settings) => printResetLink(email, db, settings)),
  );
