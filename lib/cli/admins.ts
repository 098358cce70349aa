import { Command } from "commander";
import {
  addAdministrator,
  administratorsOf,
  removeAdministrator,
} from "../server/accounts/administrators";
import { hasPassword } from "../server/accounts/passwordless";
import type { Db } from "../server/db/tables";
import { dataOption, withDatabase } from "./data";
import { EXIT, printable } from "./input";

type Options = { data?: string };
type Person = { id: string; email: string };

function oneOf(people: Person[], email: string, what: string): Person {
  const known = people.map((each) => each.email).join(", ") || "none";
  return (
    people.find((each) => each.email === email.trim().toLowerCase()) ??
    adminsCommand.error(
      printable(`error: no ${what} has the address ${email}. The ${what}s are: ${known}.`),
    )
  );
}

async function list(db: Db): Promise<void> {
  const administrators = await administratorsOf(db);
  for (const { email, name } of administrators) console.log(printable(`${email}  ${name}`));
  if (administrators.length === 0)
    console.error('There is no administrator. "admins add EMAIL" makes an instructor one.');
}

async function add(db: Db, email: string): Promise<void> {
  const { staffAccountsOf } = await import("../server/accounts/instructors");
  // An account that an LMS made could not sign in to repair that LMS's registration.
  const instructors = (await staffAccountsOf(db)).filter(
    (each) => each.role === "instructor" && hasPassword(each),
  );
  const found = oneOf(instructors, email, "instructor");
  await addAdministrator(db, found.id);
  console.log(printable(`${found.email} is an administrator.`));
}

async function remove(db: Db, email: string): Promise<void> {
  const administrators = await administratorsOf(db);
  const found = oneOf(administrators, email, "administrator");
  await removeAdministrator(db, found.id);
  const left = administrators.length === 1 ? " No administrator is left." : "";
  console.log(printable(`${found.email} is no longer an administrator.${left}`));
}

export const adminsCommand: Command = new Command("admins").description(
  "list, add or remove the administrators, who can register an LMS",
);

const subcommand = (name: string): Command =>
  adminsCommand
    .command(name)
    .addOption(dataOption())
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.fine : EXIT.unusable));

subcommand("list")
  .description("list the administrators")
  .action(({ data }: Options) => withDatabase(adminsCommand, data, list));

subcommand("add")
  .description("make an instructor an administrator")
  .argument("<email>", "the email address that they sign in with")
  .action((email: string, { data }: Options) =>
    withDatabase(adminsCommand, data, (db) => add(db, email)),
  );

subcommand("remove")
  .description("make an administrator an ordinary instructor again")
  .argument("<email>", "the email address that they sign in with")
  .action((email: string, { data }: Options) =>
    withDatabase(adminsCommand, data, (db) => remove(db, email)),
  );
