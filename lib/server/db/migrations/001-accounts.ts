import { randomBytes } from "node:crypto";
import { sql, type CreateTableBuilder, type Kysely } from "kysely";
import { belongsTo, INSTANT, key, required, unique } from "./columns";

export async function up(db: Kysely<unknown>): Promise<void> {
  const authTable = (name: string): CreateTableBuilder<string, string> =>
    db.schema
      .createTable(name)
      .addColumn("id", "text", key)
      .addColumn("createdAt", "timestamptz", required)
      .addColumn("updatedAt", "timestamptz", required);

  const statements = [
    authTable("user")
      .addColumn("name", "text", required)
      .addColumn("email", "text", unique)
      .addColumn("emailVerified", "boolean", required)
      .addColumn("image", "text")
      .addColumn("isAnonymous", "boolean"),
    authTable("session")
      .addColumn("userId", "text", belongsTo("user"))
      .addColumn("token", "text", unique)
      .addColumn("expiresAt", "timestamptz", required)
      .addColumn("ipAddress", "text")
      .addColumn("userAgent", "text"),
    authTable("account")
      .addColumn("userId", "text", belongsTo("user"))
      .addColumn("accountId", "text", required)
      .addColumn("providerId", "text", required)
      .addColumn("password", "text")
      .addColumn("accessToken", "text")
      .addColumn("refreshToken", "text")
      .addColumn("idToken", "text")
      .addColumn("accessTokenExpiresAt", "timestamptz")
      .addColumn("refreshTokenExpiresAt", "timestamptz")
      .addColumn("scope", "text"),
    authTable("verification")
      .addColumn("identifier", "text", required)
      .addColumn("value", "text", required)
      .addColumn("expiresAt", "timestamptz", required),
    db.schema.createIndex("session_userId_idx").on("session").column("userId"),
    db.schema.createIndex("account_userId_idx").on("account").column("userId"),
    db.schema.createIndex("verification_identifier_idx").on("verification").column("identifier"),
    db.schema
      .createTable("setting")
      .addColumn("name", "text", key)
      .addColumn("value", "text", required),
    db.schema
      .createTable("throttle")
      .addColumn("bucket", "text", key)
      .addColumn("count", "integer", required)
      .addColumn("until", INSTANT, required),
  ];
  for (const statement of statements) await statement.execute();

  // In the database, every process shares it and every backup holds it.
  const secret = randomBytes(32).toString("base64url");
  await sql`insert into setting (name, value) values ('secret', ${secret})`.execute(db);
}
