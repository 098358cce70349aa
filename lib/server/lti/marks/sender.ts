import { uniq } from "es-toolkit";
import pLimit from "p-limit";
import type { App } from "../../app";
import { courseOf, type Course } from "../courses";
import { checkColumnsSoon } from "../links/schedule";
import { MEDIA_TYPES, SCOPES } from "../names";
import { callService } from "../service";
import { failureOf, POLICIES, type Failure } from "./failure";
import { claim, dueColumns, settle, type Claimed, type Result, type Target } from "./queue";
import { messageOf, scoresUrlOf } from "./score";

const REQUESTS_AT_ONCE = 4;

/** A batch begins no request after this, so that it ends within its lease however slow the LMS is. */
const BATCH_MS = 10_000;

const DEADLINE_MS = 15_000;

const NOT_ALLOWED: Failure = {
  problem: "access",
  message: "The last launch from this course gave no permission to post scores.",
  retryAfterMs: 0,
};

async function post(
  app: App,
  { platform, scopes }: Course,
  column: Target,
  row: Claimed,
): Promise<"arrived" | Failure> {
  if (!scopes.includes(SCOPES.score)) return NOT_ALLOWED;
  try {
    await callService(app, platform, {
      url: scoresUrlOf(column.url),
      scope: SCOPES.score,
      method: "POST",
      type: MEDIA_TYPES.score,
      body: messageOf(row, platform.product),
      deadlineMs: DEADLINE_MS,
    });
    return "arrived";
  } catch (error) {
    return failureOf(error);
  }
}

/** Says whether there was anything to send. */
async function sendBatch(app: App, column: Target, stopping: AbortSignal): Promise<boolean> {
  const course = await courseOf(app.db, column.classId);
  const rows = course ? await claim(app.db, column) : [];
  if (!course || rows.length === 0) return false;

  let stopsAt = performance.now() + BATCH_MS;
  const resultOf = async (row: Claimed): Promise<Result> => {
    if (stopping.aborted || performance.now() > stopsAt) return { row, outcome: "not tried" };
    const outcome = await post(app, course, column, row);
    if (outcome !== "arrived" && POLICIES[outcome.problem].pauses) stopsAt = 0;
    return { row, outcome };
  };
  const limit = pLimit(REQUESTS_AT_ONCE);
  const results = await Promise.all(rows.map((row) => limit(resultOf, row)));
  await settle(app.db, column, results);
  // Only the list of columns tells a deleted one from a course that is closed.
  if (results.some(({ outcome }) => typeof outcome === "object" && outcome.status === 404))
    await checkColumnsSoon(app.db, column.classId);
  return true;
}

/** Sends queued scores. Each platform goes at its own pace, so that a slow one holds up no other. */
export class MarkSender {
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(private readonly app: App) {}

  /** Begins on each platform that has scores to send, and does not wait for any. */
  async start(): Promise<void> {
    for (const id of uniq((await this.due()).map(({ platformId }) => platformId))) {
      if (this.running.has(id)) continue;
      const sending = this.sendTo(id)
        .catch((error: Error) => console.error(`Marks could not be sent: ${error.message}`))
        .finally(() => this.running.delete(id));
      this.running.set(id, sending);
    }
  }

  async finished(): Promise<void> {
    await Promise.all(this.running.values());
  }

  /** Begins no more requests, and waits until the answers to those under way are stored. */
  stop(): Promise<void> {
    this.stopping.abort();
    return this.finished();
  }

  private async due(): Promise<Target[]> {
    if (this.stopping.signal.aborted) return [];
    return dueColumns(this.app.db, this.app.settings.publicUrl);
  }

  /** The columns take turns, so that a small class does not wait for a large one. */
  private async sendTo(platformId: string): Promise<void> {
    const { signal } = this.stopping;
    for (let hasSent = true; hasSent;) {
      hasSent = false;
      for (const column of await this.due()) {
        if (column.platformId !== platformId || signal.aborted) continue;
        if (await sendBatch(this.app, column, signal)) hasSent = true;
      }
    }
  }
}
