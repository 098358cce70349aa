import path from "node:path";
import envPaths from "env-paths";
import { z } from "zod";

export type Settings = {
  dataFolder: string;
  databaseUrl?: string;
  /** An origin, with no slash at its end. */
  publicUrl?: string;
  trustsProxy: boolean;
  /** Who may open a review circle. */
  circles: "anyone" | "instructors";
};

/** Its message is for the operator, and nothing can be served until it is mended. */
export class SetupError extends Error {}

const publicUrl = z
  .url({ protocol: /^https?$/, abort: true, error: "must look like https://course.example.edu" })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, "must be a host's address, with no path")
  .transform((url) => url.origin);

const environment = z.object({
  TOOLWRIGHT_DATA: z.string().default(envPaths("toolwright", { suffix: "" }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(?:ql)?:\/\//, "must start with postgres://. Leave it unset for SQLite")
    .optional(),
  PUBLIC_URL: publicUrl.optional(),
  TRUST_PROXY: z.stringbool({ error: "must be 1 or 0" }).default(false),
  CIRCLES: z.enum(["anyone", "instructors"], "must be anyone or instructors").default("anyone"),
});

export function settingsFrom(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`);
    throw new SetupError(faults.join("\n"));
  }
  return {
    dataFolder: path.resolve(data.TOOLWRIGHT_DATA),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL,
    trustsProxy: data.TRUST_PROXY,
    circles: data.CIRCLES,
  };
}
