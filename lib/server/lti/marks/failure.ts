/** What an LMS's refusal means, whom it holds up, and for how long. */
import { random } from "es-toolkit";
import type { Problem } from "../../db/lti-mark-tables";
import { ServiceError } from "../service";

export type Failure = { problem: Problem; message: string; status?: number; retryAfterMs: number };

type Policy = {
  /** The wait doubles with each failure in a row. */
  firstWait: number;
  longestWait: number;
  /** Other scores would fail too, so they wait while one at a time is tried. */
  pauses?: { what: "platform" | "column"; longestWait: number };
  /** This many failures in a row are not shown, since the next try is likely to succeed. */
  excused: number;
};

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

const COLUMN_REFUSED: Policy = {
  firstWait: 30 * SECOND,
  longestWait: HOUR,
  pauses: { what: "column", longestWait: HOUR },
  excused: 0,
};

export const POLICIES: Record<Problem, Policy> = {
  outage: {
    firstWait: 2 * SECOND,
    longestWait: 5 * MINUTE,
    pauses: { what: "platform", longestWait: 5 * MINUTE },
    excused: 1,
  },
  // Moodle answers 500 for one locked grade too, which must not keep its column paused.
  error: {
    firstWait: 2 * SECOND,
    longestWait: HOUR,
    pauses: { what: "column", longestWait: 5 * MINUTE },
    excused: 1,
  },
  access: COLUMN_REFUSED,
  column: COLUMN_REFUSED,
  student: { firstWait: MINUTE, longestWait: 6 * HOUR, excused: 0 },
  // Each try has a new timestamp, so this lasts only while the LMS's clock is ahead.
  timestamp: { firstWait: 2 * SECOND, longestWait: HOUR, excused: 3 },
};

function problemOf({ status, message, retryAfterSeconds }: ServiceError): Problem {
  const isBusy = status === 408 || status === 429 || retryAfterSeconds !== undefined;
  if (status === undefined || status > 500 || isBusy) return "outage";
  if (status === 500) return "error";
  if (status === 401 || status === 403) return "access";
  // Canvas answers 400. So does Moodle for a person who is no student, and it quotes the whole score.
  if (status === 409 || /before last updated timestamp/i.test(message)) return "timestamp";
  const isAboutOneScore = status === 400 || status === 422;
  return isAboutOneScore && !/unpublished|concluded/i.test(message) ? "student" : "column";
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof ServiceError)) {
    console.error(error);
    const message = "Toolwright could not make the request. The server’s log has the cause.";
    return { problem: "error", message, retryAfterMs: 0 };
  }
  const { message, status, retryAfterSeconds = 0 } = error;
  return { problem: problemOf(error), message, status, retryAfterMs: retryAfterSeconds * SECOND };
}

/** The jitter keeps scores that failed together from being tried together. */
export function nextTryAfter(failure: Failure, failures: number, longestWait: number): number {
  const wait = Math.min(POLICIES[failure.problem].firstWait * 2 ** (failures - 1), longestWait);
  return Date.now() + Math.max(Math.round(random(wait / 2, wait)), failure.retryAfterMs);
}

export function shownPartOf(
  { problem, message }: Failure,
  failures: number,
): { problem: Problem; message: string } | undefined {
  return failures > POLICIES[problem].excused ? { problem, message } : undefined;
}
