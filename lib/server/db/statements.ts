import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Database from "libsql";

const MAX_KEPT = 500;

/** A longer one has a list of many values, and is seldom used again. */
const MAX_LENGTH = 2000;

const isWorthKeeping = (sql: string): boolean =>
  sql.length <= MAX_LENGTH && /^(?:select|insert|update|delete)\b/.test(sql);

/**
 * Kysely prepares a statement for each query. libsql frees one only when it is collected, which
 * under load comes hundreds of megabytes later. So each is prepared once and kept.
 */
export function keepingStatements(file: Database.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();

  function prepare(sql: string): SqliteStatement {
    const statement = file.prepare(sql) as unknown as SqliteStatement;
    if (!isWorthKeeping(sql)) return statement;

    /** libsql does not reset a statement that has failed. */
    function forgetOnFailure<Value>(query: () => Value): Value {
      try {
        return query();
      } catch (error) {
        kept.delete(sql);
        throw error;
      }
    }

    const reusable: SqliteStatement = {
      reader: statement.reader,
      all: (values) => forgetOnFailure(() => statement.all(values)),
      run: (values) => forgetOnFailure(() => statement.run(values)),
      // A stream may be left unfinished, so it has a statement of its own.
      iterate: (values) => file.prepare(sql).iterate(values),
    };
    if (kept.size >= MAX_KEPT) kept.clear();
    kept.set(sql, reusable);
    return reusable;
  }

  return {
    prepare: (sql) => kept.get(sql) ?? prepare(sql),
    get inTransaction() {
      return file.inTransaction;
    },
    close() {
      kept.clear();
      file.close();
    },
  };
}
