/** Kills servers under a hall's load, and looks for everything that they had acknowledged. */
import { setTimeout as sleep } from "node:timers/promises";
import { countBy, range } from "es-toolkit";
import { BLANK_REVIEW, type ReviewDraft } from "@/lib/review/draft";
import { DEFAULT_TERMS } from "@/lib/review/usual-terms";
import { newId } from "@/lib/server/ids";
import { FIRST_RETRY_MS } from "@/lib/server/work/attempts";
import { startServer, type RunningServer } from "@/scripts/start-server";
import {
  ANSWERS,
  assign,
  joinAll,
  withTestClass,
  submission,
  sync,
  WORKSHOP,
  type TestClass,
  type Student,
} from "./test-class";
import { Refused } from "./visitor";

/** 1,000 in 30 s. */
const BETWEEN_ATTEMPTS_MS = 30;
const ATTEMPTS_TO_A_REVIEW = 10;
const LIFETIME_MS = { least: 500, most: 2000 };
const RETRY_MS = 1000;
const GRADING_PATIENCE_MS = 240_000;

type Options = { students: number; postgres?: boolean; kills?: number };

export type Survival = {
  attempts: number;
  reviews: number;
  resent: number;
  lost: number;
  doubled: number;
  ungraded: number;
};

const SHARED = {
  name: "create_event",
  parameters: { type: "object", properties: { title: { type: "string" } } },
};

const reviewMarked = (mark: string): ReviewDraft => ({
  ...BLANK_REVIEW,
  request: `Book the dentist for Tuesday, reference ${mark}`,
  consequence: "The model has nowhere to put the day, and drops it",
  foundParameter: false,
  parametersTried: "I tried a long title and an empty one, and both were plain enough",
  scores: { choosing: 2, filling: 2, refusing: 1 },
});

class Load {
  readonly attempts: string[] = [];
  readonly reviews = new Map<string, string>();
  resent = 0;

  constructor(
    private readonly campus: TestClass,
    private readonly roundId: string,
  ) {}

  /** As a browser does, it sends again until the server has answered. */
  private async untilAnswered<Value>(send: () => Promise<Value>): Promise<Value> {
    for (;;) {
      try {
        return await send();
      } catch (error) {
        const isFinal = error instanceof Refused ? error.status < 500 : !("code" in Object(error));
        if (isFinal) throw error;
        this.resent += 1;
        await sleep(RETRY_MS * (0.5 + Math.random()));
      }
    }
  }

  async attempt(student: Student, index: number): Promise<void> {
    const id = newId();
    const records = submission(id, ANSWERS[index % ANSWERS.length]);
    await this.untilAnswered(() => sync(this.campus, student, records));
    this.attempts.push(id);
  }

  async review({ browser }: Student): Promise<void> {
    const place = { classId: this.campus.classId, roundId: this.roundId };
    // The first try was stored, and its answer was lost.
    const unlessRepeated = (error: Error): object => {
      if (!/same as version|has been submitted/.test(error.message)) throw error;
      return {};
    };
    const copy = { text: JSON.stringify(SHARED), requests: [] };
    await this.untilAnswered(() => browser.call("shareVersion", { ...place, copy })).catch(
      unlessRepeated,
    );
    const { reviewId } = await this.untilAnswered(() => browser.call("takeReview", place));
    if (!reviewId) return;
    const mark = newId();
    const answer = await this.untilAnswered(() =>
      browser.call("submitReview", { ...place, reviewId, draft: reviewMarked(mark) }),
    ).catch(unlessRepeated);
    if ("gaps" in answer) throw new Error(JSON.stringify(answer));
    this.reviews.set(reviewId, mark);
  }
}

async function killAndRestart({ servers, env }: TestClass, turn: number): Promise<void> {
  const at = turn % servers.length;
  const { url, stop } = servers[at] as RunningServer;
  await stop("SIGKILL");
  servers[at] = await startServer({ env, port: Number(new URL(url).port) });
}

async function audit({ db }: TestClass, load: Load): Promise<Survival> {
  // As if the time had passed after which a killed server's attempts are taken up.
  await db
    .updateTable("attempt")
    .set((column) => ({ retryAt: column("retryAt", "-", FIRST_RETRY_MS) }))
    .where("gradingId", "is", null)
    .execute();
  const pending = db.selectFrom("attempt").select("id").where("gradingId", "is", null);
  const giveUpAt = Date.now() + GRADING_PATIENCE_MS;
  while ((await pending.execute()).length > 0 && Date.now() < giveUpAt) await sleep(1000);

  const stored = countBy(
    await db.selectFrom("attempt").select("clientId").execute(),
    ({ clientId }) => clientId,
  );
  const gradings = countBy(
    await db.selectFrom("grading").select("attemptId").execute(),
    ({ attemptId }) => attemptId,
  );
  const reviews = await db
    .selectFrom("review")
    .select("draft")
    .where("state", "=", "submitted")
    .execute();
  const copies = [
    ...load.attempts.map((id) => stored[id] ?? 0),
    ...[...load.reviews.values()].map(
      (mark) => reviews.filter(({ draft }) => draft?.includes(mark)).length,
    ),
    ...Object.values(gradings),
  ];
  return {
    attempts: load.attempts.length,
    reviews: load.reviews.size,
    resent: load.resent,
    lost: copies.filter((each) => each === 0).length,
    doubled: copies.filter((each) => each > 1).length,
    ungraded: (await pending.execute()).length,
  };
}

export function survivalOf({ students: size, postgres, kills = 20 }: Options): Promise<Survival> {
  return withTestClass({ postgres }, async (campus) => {
    await assign(campus, [WORKSHOP], {
      review: { ...DEFAULT_TERMS, exercise: WORKSHOP, hasPractice: false },
    });
    const round = await campus.db.selectFrom("round").select("id").executeTakeFirstOrThrow();
    const students = await joinAll(campus, size);
    const load = new Load(campus, round.id);
    const underWay: Promise<void>[] = [];
    let sent = 0;
    for (const turn of range(kills)) {
      const { least, most } = LIFETIME_MS;
      const killAt = Date.now() + least + Math.random() * (most - least);
      const answeredBefore = load.attempts.length;
      // A server is killed only once it is at work again, and the load is kept up until then.
      while (Date.now() < killAt || load.attempts.length < answeredBefore + ATTEMPTS_TO_A_REVIEW) {
        underWay.push(load.attempt(students[sent % size] as Student, sent));
        const reviewer = students[sent++ / ATTEMPTS_TO_A_REVIEW];
        if (reviewer) underWay.push(load.review(reviewer));
        await sleep(BETWEEN_ATTEMPTS_MS);
      }
      await killAndRestart(campus, turn);
    }
    await Promise.all(underWay);
    return audit(campus, load);
  });
}

export async function benchKills(options: Options): Promise<void> {
  const { attempts, reviews, resent, lost, doubled, ungraded } = await survivalOf(options);
  console.log(
    `\nAfter 20 kills: ${attempts} attempts and ${reviews} reviews acknowledged, and ${resent} requests sent again`,
  );
  console.log(`  ${lost} lost, ${doubled} stored twice, ${ungraded} left ungraded`);
}
