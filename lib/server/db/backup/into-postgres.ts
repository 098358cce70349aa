import { CompiledQuery, sql } from "kysely";
import type Database from "libsql";
import { count } from "../../../checker/wording";
import { migrate } from "../migrate";
import { refuseOtherEncoding } from "../postgres";
import type { Db } from "../tables";
import {
  columnsInPostgres,
  columnsInSqlite,
  compareColumns,
  failureIn,
  namesOf,
  quoted,
  tablesOf,
  type Table,
  type Warnings,
} from "./tables";

const ROWS_AT_ONCE = 1000;
const CHARACTERS_AT_ONCE = 2_000_000;

export async function refuseUnlessEmpty(db: Db): Promise<void> {
  if ((await columnsInPostgres(db)).length > 0)
    throw new Error("the database is not empty. Create a new one, and name it in DATABASE_URL");
}

/** Inside a transaction, the migrator would hide this cause behind its own next query's error. */
async function refuseUnlessAllowed(db: Db): Promise<void> {
  const { rows } = await sql<{ mayCreate: boolean | null }>`
    select has_schema_privilege(current_schema(), 'create') as "mayCreate"`.execute(db);
  if (!rows[0]?.mayCreate)
    throw new Error("this user may not create tables in the database. Make the user its owner");
}

/** In the order in which they were added. Text with a NUL comes as bytes, or the driver would cut it there. */
function rowsOf(source: Database.Database, { name, columns }: Table): Iterable<unknown[]> {
  const cells = columns
    .map((column) => quoted(column.name))
    .map((cell) => `iif(instr(${cell}, char(0)), cast(${cell} as blob), ${cell})`);
  const query = source.prepare(`select ${cells.join()} from ${quoted(name)} order by rowid`);
  return query.raw().iterate() as Iterable<unknown[]>;
}

function* batchesIn(rows: Iterable<unknown[]>): Generator<unknown[][]> {
  let [batch, characters]: [unknown[][], number] = [[], 0];
  for (const row of rows) {
    batch.push(row);
    for (const cell of row) characters += typeof cell === "string" ? cell.length : 0;
    if (batch.length < ROWS_AT_ONCE && characters < CHARACTERS_AT_ONCE) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Each column is one parameter. PostgreSQL reads SQLite's 0 and 1 as booleans, and its text as dates. */
async function copyTable(source: Database.Database, table: Table, db: Db): Promise<Warnings> {
  const { name, columns } = table;
  const arrays = columns.map(({ type }, index) => `$${index + 1}::${type}[]`).join();
  const insert = `insert into ${quoted(name)} (${namesOf(columns)}) select * from unnest(${arrays})`;
  let changed = 0;
  function forPostgres(cell: unknown): unknown {
    if (!Buffer.isBuffer(cell)) return cell;
    changed += 1;
    return cell.toString().replaceAll("\0", "\uFFFD");
  }

  // Migrations add rows of their own, such as a new secret.
  await sql`delete from ${sql.id(name)}`.execute(db);
  for (const batch of batchesIn(rowsOf(source, table))) {
    const values = columns.map((_, index) => batch.map((row) => forPostgres(row[index])));
    await db.executeQuery(CompiledQuery.raw(insert, values));
  }
  // Without statistics, the first queries of a large class would be planned badly.
  await sql`analyze ${sql.id(name)}`.execute(db);
  if (changed === 0) return [];
  return [
    `PostgreSQL cannot store the character NUL. It became U+FFFD in ${count(changed, "value")} of the table ${name}`,
  ];
}

/** Rows may then come in any order, even if they refer to each other. References are checked at the end. */
async function withoutForeignKeys(db: Db, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await sql<{ drop: string; add: string }>`
    select
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(pg_constraint.oid)) as add
    from pg_constraint join pg_namespace on pg_namespace.oid = connamespace
    where contype = 'f' and nspname = current_schema()
    order by pg_constraint.oid`.execute(db);
  for (const { drop } of keys) await sql.raw(drop).execute(db);
  await work();
  for (const { add } of keys) await sql.raw(add).execute(db);
}

/** Makes the tables and fills them in one transaction, so a failure leaves the database empty. */
export async function copyIntoPostgres(
  source: Database.Database,
  format: string,
  db: Db,
): Promise<Warnings> {
  source.exec("begin");
  await sql`begin`.execute(db);
  // A server may have started on it while the backup was being checked.
  await refuseUnlessEmpty(db);
  await refuseUnlessAllowed(db);
  await refuseOtherEncoding(db);
  await migrate(db, { format, isInTransaction: true });
  const columns = await columnsInPostgres(db);
  const warnings = compareColumns(columnsInSqlite(source), columns);
  await withoutForeignKeys(db, async () => {
    for (const table of tablesOf(columns))
      warnings.push(...(await copyTable(source, table, db).catch(failureIn(table))));
  });
  await sql`commit`.execute(db);
  source.exec("rollback");
  return warnings;
}
