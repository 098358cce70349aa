/** Version 0.1.0 backed PostgreSQL up in `pg_dump`'s custom format. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { rootCertificates } from "node:tls";
import { promisify } from "node:util";
import { addressForTools } from "../postgres-address";

/** Puts the certificate authorities that the server trusts in a file, and gives its path. */
async function writeAuthorities(folder: string): Promise<string> {
  const extraFile = process.env.NODE_EXTRA_CA_CERTS;
  const extra = extraFile && existsSync(extraFile) ? await readFile(extraFile, "utf8") : "";
  const file = path.join(folder, "authorities.pem");
  await writeFile(file, [...rootCertificates, extra].join("\n"));
  return file;
}

export async function pgRestore(databaseUrl: string, file: string): Promise<void> {
  const { address, password, needsAuthorities } = addressForTools(databaseUrl);
  const folder = await mkdtemp(path.join(tmpdir(), "toolwright-"));
  const env = {
    ...process.env,
    // Arguments show in the list of processes, and the environment does not.
    ...(password && { PGPASSWORD: password }),
    ...(needsAuthorities && { PGSSLROOTCERT: await writeAuthorities(folder) }),
  };
  const options = ["--no-owner", "--no-password", "--no-privileges", "--single-transaction"];
  await promisify(execFile)("pg_restore", [`--dbname=${address}`, ...options, "--", file], { env })
    .catch(({ code, stderr }: { code: unknown; stderr: string }) => {
      throw new Error(
        code === "ENOENT"
          ? "this backup needs pg_restore, which is not installed. It comes with PostgreSQL's client"
          : stderr.trim(),
      );
    })
    .finally(() => rm(folder, { recursive: true }));
}
