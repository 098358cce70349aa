import path from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { address, key, PROVIDER_IDS, PROVIDERS, type Connection } from "../lab/model/connection";

export type Settings = {
  dataFolder: string;
  databaseUrl?: string;
  /** An origin, with no slash at its end. */
  publicUrl?: string;
  trustsProxy: boolean;
  /** Who may open a review circle. */
  circles: "anyone" | "instructors";
  /** What all circles together may store. */
  circlesMb: number;
  /** A circle that nobody has opened for this long is deleted. */
  circleDays: number;
  /** The model that instructors may offer their students. */
  classModel?: Connection & { dailyLimit: number };
};

/** Its message is for the operator, and nothing can be served until it is mended. */
export class SetupError extends Error {}

const publicUrl = z
  .url({ protocol: /^https?$/, abort: true, error: "must look like https://course.example.edu" })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, "must be a host's address, with no path")
  .transform((url) => url.origin);

const WHOLE = "must be a whole number above 0";

export const MIN_CIRCLE_DAYS = 30;
const DAYS = `must be a whole number from ${MIN_CIRCLE_DAYS}`;

const environment = z.object({
  TOOLWRIGHT_DATA: z.string().default(envPaths("toolwright", { suffix: "" }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(?:ql)?:\/\//, "must start with postgres://. Leave it unset for SQLite")
    .optional(),
  PUBLIC_URL: publicUrl.optional(),
  TRUST_PROXY: z.stringbool({ error: "must be 1 or 0" }).default(false),
  CIRCLES: z.enum(["anyone", "instructors"], "must be anyone or instructors").default("anyone"),
  CIRCLES_MB: z.coerce.number(WHOLE).int(WHOLE).positive(WHOLE).default(250),
  CIRCLE_DAYS: z.coerce.number(DAYS).int(DAYS).min(MIN_CIRCLE_DAYS, DAYS).default(180),
  CLASS_MODEL: z.string().optional(),
  CLASS_MODEL_PROVIDER: z
    .enum(PROVIDER_IDS, `must be one of ${PROVIDER_IDS.join(", ")}`)
    .default("compatible"),
  CLASS_MODEL_ADDRESS: z.optional(address),
  CLASS_MODEL_KEY: z.optional(key),
  CLASS_MODEL_DAILY_LIMIT: z.coerce.number(WHOLE).int(WHOLE).positive(WHOLE).default(20_000),
});

/** Under the minute after which browsers and proxies give up. */
const CLASS_MODEL_PATIENCE_SECONDS = 55;

function classModelFrom(given: z.output<typeof environment>): Settings["classModel"] {
  const {
    CLASS_MODEL: model,
    CLASS_MODEL_PROVIDER: provider,
    CLASS_MODEL_KEY: secret = "",
  } = given;
  if (!model) {
    if (secret || given.CLASS_MODEL_ADDRESS)
      throw new SetupError("CLASS_MODEL must name the model.");
    return undefined;
  }
  const at = given.CLASS_MODEL_ADDRESS ?? PROVIDERS[provider].address;
  if (!at) throw new SetupError("CLASS_MODEL needs CLASS_MODEL_PROVIDER or CLASS_MODEL_ADDRESS.");
  if (PROVIDERS[provider].needsKey && !secret)
    throw new SetupError(`CLASS_MODEL_KEY must be set for ${provider}.`);
  return {
    provider,
    address: at,
    model,
    key: secret,
    patienceSeconds: CLASS_MODEL_PATIENCE_SECONDS,
    dailyLimit: given.CLASS_MODEL_DAILY_LIMIT,
  };
}

export function settingsFrom(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(({ path: name, message }) =>
      message.endsWith(".") ? `${name.join()}: ${message}` : `${name.join()} ${message}.`,
    );
    throw new SetupError(faults.join("\n"));
  }
  return {
    dataFolder: path.resolve(data.TOOLWRIGHT_DATA),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL,
    trustsProxy: data.TRUST_PROXY,
    circles: data.CIRCLES,
    circlesMb: data.CIRCLES_MB,
    circleDays: data.CIRCLE_DAYS,
    classModel: classModelFrom(data),
  };
}
