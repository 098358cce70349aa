import { AbortError, delay, range } from "es-toolkit";
import * as z from "zod/mini";
import { judgeCall, type Validate } from "./arguments";
import { LAB_VERSION } from "./experiment";
import { callsIn, textIn, type Exchange, type Failure, type Model } from "./model/model";
import type { Trial } from "./plan";
import { FailureStreak } from "./failure-streak";

/** Seconds before each further try, where the provider names none. A rate limit may last a minute. */
const WAITS = { fault: [2, 8, 32], rate: [2, 8, 32, 60] };
const MAX_WAIT_SECONDS = 120;
const MAX_TEXT_LENGTH = 600;

/** These would meet every other trial too. */
const STOPPING: Failure["kind"][] = ["key", "not-found", "quota", "unreachable", "rate"];

export const resultShape = z.object({
  v: z.literal(LAB_VERSION),
  id: z.string(),
  text: z.string(),
  calls: z.array(
    z.object({
      name: z.string(),
      arguments: z.string(),
      isValid: z.optional(z.boolean()),
      reason: z.string(),
      advice: z.optional(z.string()),
      isWithheld: z.optional(z.boolean()),
    }),
  ),
});

/** What the model answered in one trial. A request that failed has none. */
export type Result = z.infer<typeof resultShape>;

type Run = {
  model: Model;
  validate: Validate;
  atOnce: number;
  signal: AbortSignal;
  onResult: (result: Result) => void | Promise<void>;
  onFailure: (trial: Trial, failure: Failure) => void;
  onWait: (seconds: number) => void;
};

/** The seconds to wait before asking again, if that is worth doing. */
function waitAfter(failure: Failure, retries: number, streak: FailureStreak): number | undefined {
  const { kind, retryAfterSeconds } = failure;
  // A server that has answered is at the right address.
  const isLapse = streak.hasAnswer && (kind === "unreachable" || kind === "unreadable");
  const mayPass = kind === "rate" || ((kind === "busy" || isLapse) && !streak.holds(kind));
  const usual = WAITS[kind === "rate" ? "rate" : "fault"][retries];
  if (!mayPass || usual === undefined) return undefined;
  // Gemini rounds its wait down, even to nothing.
  const seconds = Math.max(retryAfterSeconds ?? usual, kind === "rate" ? 1 : 0);
  return seconds <= MAX_WAIT_SECONDS ? seconds : undefined;
}

/** A withheld call is an answer, or each resumed run would ask again until a valid one came. */
async function answerIn(
  exchange: Exchange,
  { question }: Trial,
  validate: Validate,
): Promise<Pick<Result, "text" | "calls"> | Failure> {
  if ("parts" in exchange) {
    const calls = await Promise.all(
      callsIn(exchange.parts).map((call) => judgeCall(call, question.tools, validate)),
    );
    return { text: textIn(exchange.parts).slice(0, MAX_TEXT_LENGTH), calls };
  }
  const { kind, message: reason, tool: name = "" } = exchange.failure;
  if (kind !== "withheld") return exchange.failure;
  return { text: "", calls: [{ name, arguments: "", isValid: false, reason, isWithheld: true }] };
}

/** Gives the failure that stopped the run, if one did. A call that is under way then is still finished. */
export async function runTrials(trials: Trial[], run: Run): Promise<Failure | undefined> {
  const { model, signal } = run;
  const waiting = [...trials];
  const streak = new FailureStreak();
  let stoppedBy: Failure | undefined;
  const stopping = new AbortController();
  const ofPauses = AbortSignal.any([signal, stopping.signal]);
  let answers = 0;
  let pausedUntil = 0;

  async function askPatiently({ question }: Trial): Promise<Exchange> {
    let retries = 0;
    let answersBefore = answers;
    for (;;) {
      while (pausedUntil > Date.now()) await delay(pausedUntil - Date.now(), { signal: ofPauses });
      const exchange = await model.ask(question, signal);
      if ("parts" in exchange || stoppedBy) return exchange;
      // A limit that lets other calls through is no lasting one.
      if (exchange.failure.kind === "rate" && answers > answersBefore) retries = 0;
      answersBefore = answers;
      const seconds = waitAfter(exchange.failure, retries++, streak);
      if (seconds === undefined) return exchange;
      pausedUntil = Math.max(pausedUntil, Date.now() + seconds * 1000);
      run.onWait(seconds);
    }
  }

  async function perform(trial: Trial): Promise<void> {
    const answer = await answerIn(await askPatiently(trial), trial, run.validate);
    if ("kind" in answer) {
      run.onFailure(trial, answer);
      streak.add(trial, answer);
      if (STOPPING.includes(answer.kind)) stoppedBy ??= answer;
      if (stoppedBy) stopping.abort();
      return;
    }
    answers += 1;
    streak.answered();
    await run.onResult({ v: LAB_VERSION, id: trial.id, ...answer });
  }

  async function work(): Promise<void> {
    try {
      while (!stoppedBy && !streak.ending && !signal.aborted) {
        const trial = streak.nextOf(waiting);
        if (!trial) return;
        waiting.splice(waiting.indexOf(trial), 1);
        await perform(trial);
      }
    } catch (error) {
      if (!signal.aborted && !(error instanceof AbortError)) throw error;
    }
  }

  await Promise.all(range(run.atOnce).map(work));
  return stoppedBy ?? (waiting.length > 0 ? streak.ending : undefined);
}
