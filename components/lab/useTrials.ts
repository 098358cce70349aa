import { useEffect, useRef, useState } from "react";
import { openSavedWork, type SavedWork } from "@/lib/browser/saved-work";
import type { Model } from "@/lib/lab/model/model";
import type { Trial } from "@/lib/lab/plan";
import { resultShape, runTrials, type Result } from "@/lib/lab/run";
import { validateInWorker } from "./validate";

export type RunState = {
  isRunning: boolean;
  failures: number;
  /** The message of the failure that stopped the run, or else of the last one. */
  trouble?: string;
  waitingSeconds?: number;
  isUnsaved?: boolean;
};

export type Trials = RunState & {
  results: ReadonlyMap<string, Result>;
  run: (model: Model, atOnce: number) => Promise<void>;
  cancel: () => void;
  forget: () => Promise<void>;
};

const IDLE: RunState = { isRunning: false, failures: 0 };

let opening: Promise<SavedWork<Result>> | undefined;

/** Read once, since each keystroke makes a new plan. The store hears of other tabs' results. */
const openResults = (): Promise<SavedWork<Result>> =>
  (opening ??= openSavedWork("trial", resultShape));

const resultsOf = (saved: SavedWork<Result>, plan: Trial[]): Result[] =>
  plan.flatMap(({ id }) => saved.get(id)?.work ?? []);

/** Each result is stored as it arrives, so a run can be taken up after a cancel, a failure or a reload. */
export function useTrials(plan: Trial[]): Trials {
  const [results, setResults] = useState<ReadonlyMap<string, Result>>(new Map());
  const [state, setState] = useState(IDLE);
  const running = useRef<AbortController>(undefined);
  const add = (more: Result[]): void =>
    setResults(
      (known) => new Map([...known, ...more.map((result) => [result.id, result] as const)]),
    );

  useEffect(() => () => running.current?.abort(), []);
  useEffect(() => {
    void openResults().then((saved) => add(resultsOf(saved, plan)));
  }, [plan]);

  async function run(model: Model, atOnce: number): Promise<void> {
    const note = (changes: Partial<RunState>): void =>
      setState((before) => ({ ...before, ...changes }));
    running.current = new AbortController();
    setState({ ...IDLE, isRunning: true });
    // Another tab may have done some meanwhile.
    const saved = await openResults();
    const stored = resultsOf(saved, plan);
    add(stored);
    const done = new Set([...results.keys(), ...stored.map(({ id }) => id)]);
    const stoppedBy = await runTrials(
      plan.filter(({ id }) => !done.has(id)),
      {
        model,
        atOnce,
        validate: validateInWorker,
        signal: running.current.signal,
        async onResult(result) {
          saved.save(result.id, result);
          await saved.store.flush();
          add([result]);
          note({ waitingSeconds: undefined, isUnsaved: saved.store.hasUnsavedWork });
        },
        onFailure({ request }, { message }) {
          const trouble = `Request ${request + 1} failed. ${message}`;
          setState((before) => ({ ...before, failures: before.failures + 1, trouble }));
        },
        onWait: (waitingSeconds) => note({ waitingSeconds }),
      },
    );
    note({
      isRunning: false,
      waitingSeconds: undefined,
      ...(stoppedBy && { trouble: stoppedBy.message }),
    });
  }

  async function forget(): Promise<void> {
    const ids = new Set(plan.map(({ id }) => id));
    await (await openResults()).remove([...ids]);
    setResults((known) => new Map([...known].filter(([id]) => !ids.has(id))));
    setState(IDLE);
  }

  return { ...state, results, run, forget, cancel: () => running.current?.abort() };
}
