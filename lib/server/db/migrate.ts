import { Migrator, type Migration } from "kysely";
import { SetupError } from "../settings";
import * as accounts from "./migrations/001-accounts";
import * as classes from "./migrations/002-classes";
import * as review from "./migrations/003-review";
import * as classModel from "./migrations/004-class-model";
import * as marks from "./migrations/005-marks";
import * as reviewUpkeep from "./migrations/006-review-upkeep";
import * as owners from "./migrations/007-owners";
import * as unsure from "./migrations/008-unsure";
import * as roles from "./migrations/009-roles";
import * as editions from "./migrations/010-editions";
import * as exercises from "./migrations/011-exercises";
import * as sections from "./migrations/012-sections";
import * as graded from "./migrations/013-graded";
import * as marking from "./migrations/014-marking";
import * as ltiPlatforms from "./migrations/015-lti-platforms";
import * as ltiCourses from "./migrations/016-lti-courses";
import * as ltiMarks from "./migrations/017-lti-marks";
import * as ltiRoster from "./migrations/018-lti-roster";
import type { Db } from "./tables";

/** The last name that a database has applied is its format version. A released one never changes. */
const MIGRATIONS: Record<string, Migration> = {
  "001-accounts": accounts,
  "002-classes": classes,
  "003-review": review,
  "004-class-model": classModel,
  "005-marks": marks,
  "006-review-upkeep": reviewUpkeep,
  "007-owners": owners,
  "008-unsure": unsure,
  "009-roles": roles,
  "010-editions": editions,
  "011-exercises": exercises,
  "012-sections": sections,
  "013-graded": graded,
  "014-marking": marking,
  "015-lti-platforms": ltiPlatforms,
  "016-lti-courses": ltiCourses,
  "017-lti-marks": ltiMarks,
  "018-lti-roster": ltiRoster,
};

/** The migrations that a database has applied, in order. One that is not Toolwright's has none. */
export async function migrationsOf(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return [];
  const applied = await db
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom("kysely_migration")
    .select("name")
    .execute();
  return applied.map(({ name }) => name).sort();
}

export const isKnownMigration = (name: string): boolean => name in MIGRATIONS;

export async function refuseNewerFormat(db: Db): Promise<void> {
  const unknown = (await migrationsOf(db)).find((name) => !isKnownMigration(name));
  if (!unknown) return;
  throw new SetupError(
    `This database was written by a newer Toolwright (format ${unknown}), and has been left as it is. Upgrade Toolwright, or restore a backup from this version.`,
  );
}

type Options = {
  /** The last migration to apply, if not the latest. */
  format?: string;
  /** `db` is one connection, on which the caller has begun a transaction. */
  isInTransaction?: boolean;
};

export async function migrate(db: Db, { format, isInTransaction }: Options = {}): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    disableTransactions: isInTransaction,
  });
  const { error } = await (format ? migrator.migrateTo(format) : migrator.migrateToLatest());
  if (error) throw error;
}
