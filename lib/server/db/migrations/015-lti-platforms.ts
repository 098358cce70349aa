import { sql, type Kysely } from "kysely";
import { belongsTo, INSTANT, key, required } from "./columns";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema
      .createTable("administrator")
      .addColumn("userId", "text", (column) => key(belongsTo("user")(column))),
    schema
      .createTable("ltiKey")
      .addColumn("kid", "text", key)
      .addColumn("privateJwk", "text", required)
      .addColumn("createdAt", INSTANT, required)
      .addColumn("retiredAt", INSTANT),
    schema
      .createIndex("ltiKey_newest")
      .on("ltiKey")
      .unique()
      .expression(sql`("retiredAt" is null)`)
      .where(sql.ref("retiredAt"), "is", null),
    schema
      .createTable("ltiPlatform")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("product", "text", required)
      .addColumn("issuer", "text", required)
      .addColumn("clientId", "text", required)
      .addColumn("authorizationUrl", "text", required)
      .addColumn("tokenUrl", "text", required)
      .addColumn("keySetUrl", "text", required)
      .addColumn("audience", "text")
      .addColumn("sites", "text", required)
      .addColumn("createdAt", INSTANT, required)
      .addUniqueConstraint("ltiPlatform_client", ["issuer", "clientId"]),
    schema
      .createTable("ltiDeployment")
      .addColumn("platformId", "text", belongsTo("ltiPlatform"))
      .addColumn("deploymentId", "text", required)
      .addPrimaryKeyConstraint("ltiDeployment_key", ["platformId", "deploymentId"]),
    schema
      .createTable("ltiRefusedDeployment")
      .addColumn("platformId", "text", belongsTo("ltiPlatform"))
      .addColumn("deploymentId", "text", required)
      .addColumn("courseTitle", "text", required)
      .addColumn("refusedAt", INSTANT, required)
      .addPrimaryKeyConstraint("ltiRefusedDeployment_key", ["platformId", "deploymentId"]),
  ];
  for (const statement of statements) await statement.execute();

  // The earliest instructor used the first link, which now makes an administrator.
  await sql`
    insert into administrator ("userId")
    select id from "user" where role = 'instructor' order by "createdAt", id limit 1
  `.execute(db);
}
