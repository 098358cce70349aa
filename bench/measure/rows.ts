import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Json } from "@/lib/checker/json";
import type { SourceDocument } from "@/lib/checker/read/document";
import { FILE_LIMIT } from "@/lib/checker/read/limits";
import { read } from "@/lib/checker/read/read";

export type Measure = { label: string; hits: number; misses: string[] };

export function rowsIn<Row>(file: string, shape: z.ZodType<Row>): Row[] {
  return z.array(shape).parse(
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => JSON.parse(line)),
  );
}

export async function documentOf(value: Json): Promise<SourceDocument> {
  const reading = await read(JSON.stringify(value), FILE_LIMIT);
  if (!reading.ok) throw new Error(reading.fault.message);
  return reading.document;
}

/** `judge` gives why a row missed, or nothing. */
export async function tally<Row>(
  label: string,
  rows: Row[],
  judge: (row: Row) => Promise<string | false | undefined>,
): Promise<Measure> {
  const misses = (await Promise.all(rows.map(judge))).filter((miss) => typeof miss === "string");
  return { label, hits: rows.length - misses.length, misses };
}
