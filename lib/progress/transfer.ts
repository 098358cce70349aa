import * as z from "zod/mini";
import { setAside } from "./actions";
import { namedDisputes } from "./disputes";
import {
  FORMAT_VERSION,
  isSameAnswer,
  PROGRESS_FILE,
  storedRecord,
  type StoredRecord,
} from "./records";
import { NO_CLASS, type ProgressStore } from "./store";

const MAX_IMPORT_BYTES = 20 * 1024 * 1024;

/** Whose work a file from a class holds. */
const origin = z.object({ name: z.string(), student: z.object({ name: z.string() }) });

export type Origin = z.infer<typeof origin>;

export type ProgressFile = { records: StoredRecord[]; class?: Origin };

const envelope = z.object({
  format: z.literal(PROGRESS_FILE),
  version: z.number(),
  records: z.unknown(),
  class: z.optional(origin),
});

/** Its message is for the learner. Nothing has been changed. */
export class ImportError extends Error {}

/** Leaves out what has a meaning only to one class's server. */
export function portable(records: StoredRecord[]): StoredRecord[] {
  return records
    .filter(({ type }) => type !== "receipt")
    .map((record) => ({ ...record, by: undefined }));
}

export function exportProgress({ records, class: from }: ProgressFile): string {
  const file = {
    format: PROGRESS_FILE,
    version: FORMAT_VERSION,
    exportedAt: new Date().toISOString(),
    records: portable(records),
    class: from,
  };
  return JSON.stringify(file, null, 1);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ImportError(
      "This file is not JSON. It may have been cut short, or not be an export at all.",
    );
  }
}

function fileIn(text: string): ProgressFile {
  const file = z.safeParse(envelope, jsonIn(text)).data;
  if (!file)
    throw new ImportError("This is not a progress file. Choose one that was made with Export.");
  if (file.version > FORMAT_VERSION) {
    throw new ImportError(
      `This file has format ${file.version}, from a newer Toolwright. This one reads up to format ${FORMAT_VERSION}.`,
    );
  }
  const records = z.safeParse(z.array(storedRecord), file.records);
  if (records.success) return { records: portable(records.data), class: file.class };
  throw new ImportError(
    `This file is damaged at ${["records", ...(records.error.issues[0]?.path ?? [])].join(".")}.`,
  );
}

export async function readProgress(file: Blob): Promise<ProgressFile> {
  if (file.size > MAX_IMPORT_BYTES) {
    throw new ImportError(
      `This file is over the limit of ${MAX_IMPORT_BYTES / 1024 / 1024} MB for progress.`,
    );
  }
  return fileIn(await file.text());
}

/** Takes in work from elsewhere, where `here` is this store's class. Gives the number of records added. */
export function importProgress(store: ProgressStore, file: ProgressFile, here?: Origin): number {
  // Alone, a dispute settles a line. In a class it is an appeal to that class's instructor.
  const keepsDisputes = isSameAnswer(file.class, here);
  const disputes = [
    ...file.records.filter((record) => record.type === "dispute" && record.attempt !== undefined),
    ...namedDisputes(file.records, store.owner !== NO_CLASS),
  ];
  const work = file.records.filter(({ type }) => type !== "dispute");
  return addRecords(store, keepsDisputes ? [...work, ...disputes] : work).length;
}

/** Of two versions the newer wins, and a losing draft is set aside. Gives the records that won. */
export function addRecords(store: ProgressStore, offered: StoredRecord[]): StoredRecord[] {
  const records = offered.filter(({ type }) => type !== "receipt");
  const newer = records.filter(
    (record) => record.at > (store.get(record.type, record.id)?.at ?? -Infinity),
  );
  const losingDrafts = records.flatMap((record) => {
    const own = record.type === "draft" && store.get("draft", record.id);
    if (!own || isSameAnswer(own.answer, record.answer)) return [];
    return [newer.includes(record) ? own : record];
  });
  store.put(newer);
  for (const { id, answer } of losingDrafts) setAside(store, id, answer);
  return newer;
}

export function exercisesIn(records: StoredRecord[]): string[] {
  const ids = records.flatMap((record) => {
    if ("exercise" in record) return [record.exercise];
    return record.type === "draft" ? [record.id] : [];
  });
  return [...new Set(ids)];
}
