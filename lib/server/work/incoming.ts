import * as z from "zod/mini";
import { isTooLarge, TOO_LARGE } from "../../checker/read/limits";
import { isAnswerTo } from "../../exercises/answers";
import { isShared, storedRecord, type StoredRecord } from "../../progress/records";
import type { Catalogue } from "../catalogue";

/** A partner's review holds a definition beside its own text. */
const LARGEST_RECORD = 256 * 1024;

const LARGEST_APPEAL = 4 * 1024;

const RECORD_ID = /^[\w.:/-]{1,200}$/;

export type Vetted = { record: StoredRecord } | { refusal: string };

function faultOf(record: StoredRecord, { exercises }: Catalogue): string | undefined {
  if (!isShared(record) || !RECORD_ID.test(record.id)) return "The server does not keep this.";
  if (!Number.isSafeInteger(record.at) || record.at < 0 || record.at > Date.UTC(9999, 0))
    return "Its time is not a date.";
  const isSwapDraft = record.type === "draft" && record.id.startsWith("swap:");
  if ("answer" in record && !isSwapDraft) {
    const { answer } = record;
    const exercise = exercises.get(record.type === "draft" ? record.id : record.exercise);
    if (!exercise) return "This server’s course has no such exercise.";
    if (!isAnswerTo(exercise.kind, answer)) return "It is not an answer to this exercise.";
    if (isTooLarge(typeof answer === "string" ? answer : JSON.stringify(answer))) return TOO_LARGE;
  }
  const largest = record.type === "dispute" ? LARGEST_APPEAL : LARGEST_RECORD;
  return JSON.stringify(record).length > largest ? "It is too large." : undefined;
}

/** Records are judged one by one, so that a bad one does not hold the others back. */
export function vet(sent: unknown, course: Catalogue): Vetted {
  const record = z.safeParse(storedRecord, sent).data;
  if (!record) return { refusal: "The server cannot read it." };
  const refusal = faultOf(record, course);
  return refusal ? { refusal } : { record };
}
