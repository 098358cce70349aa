/** Tells a fault that would meet every trial from one that belongs to a request or a variant. */
import { shuffle, sortBy } from "es-toolkit";
import { EXPERIMENT_LIMITS } from "./experiment";
import type { Failure } from "./model/model";
import type { Trial } from "./plan";

/** Enough to try each variant once. */
const FAILURES_IN_A_ROW = EXPERIMENT_LIMITS.variants;

/** Once the model has answered something, these are about one trial. */
const OF_ONE_TRIAL: Failure["kind"][] = [
  "refused",
  "too-large",
  "prompt-cut",
  "too-long",
  "unfinished",
];

/** The failures of a run since its last answer. */
export class FailureStreak {
  hasAnswer = false;
  private failed: { trial: Trial; failure: Failure }[] = [];

  answered(): void {
    this.hasAnswer = true;
    this.failed = [];
  }

  add(trial: Trial, failure: Failure): void {
    if (!this.hasAnswer || !OF_ONE_TRIAL.includes(failure.kind))
      this.failed.push({ trial, failure });
  }

  holds(kind: Failure["kind"]): boolean {
    return this.failed.some(({ failure }) => failure.kind === kind);
  }

  /** The last failure, when there have been too many to go on. */
  get ending(): Failure | undefined {
    return this.failed.length >= FAILURES_IN_A_ROW ? this.failed.at(-1)?.failure : undefined;
  }

  /**
   * After a failure comes the trial least like those that failed. Chance decides among equals, or
   * each resumed run would stop at the same few.
   */
  nextOf(waiting: Trial[]): Trial | undefined {
    if (this.failed.length === 0) return waiting[0];
    const sharing = (part: "request" | "variant") => (candidate: Trial) =>
      this.failed.filter(({ trial }) => trial[part] === candidate[part]).length;
    return sortBy(shuffle(waiting), [sharing("request"), sharing("variant")])[0];
  }
}
