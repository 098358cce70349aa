import type { Kysely } from "kysely";
import { belongsTo, INSTANT, key, required } from "./columns";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
      .createTable("ltiPlatform")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("product", "text", required)
      .addColumn("issuer", "text", required)
      .addColumn("clientId", "text", required)
      .addColumn("authorizationUrl", "text", required)
      .addColumn("tokenUrl", "text", required)
      .addColumn("keySetUrl", "text", required)
      .addColumn("createdAt", INSTANT, required)
      .addUniqueConstraint("ltiPlatform_client", ["issuer", "clientId"]),
    schema
      .createTable("ltiDeployment")
      .addColumn("platformId", "text", belongsTo("ltiPlatform"))
      .addColumn("deploymentId", "text", required)
      .addPrimaryKeyConstraint("ltiDeployment_key", ["platformId", "deploymentId"]),
  ];
  for (const statement of statements) await statement.execute();
}
