import path from "node:path";
import type { Answer } from "../exercises/answers";
import { KINDS } from "../exercises/kinds";
import type { Exercise } from "../exercises/spec";
import { forgetEndedSessions } from "./accounts/signed-in";
import { closeApp, openApp, type App } from "./app";
import { repeat } from "./chores";
import { checkDueColumns } from "./lti/links/check";
import { forgetOldLaunches } from "./lti/launch/pending";
import { MarkSender } from "./lti/marks/sender";
import { queueNewWork, sweepDueClasses } from "./lti/marks/sweep";
import { syncDueRosters } from "./lti/roster/sync";
import { ReportThread } from "./reports/thread";
import { tidyCircles } from "./review/circles/expiry";
import { settingsFrom, type Settings } from "./settings";
import { forgetOldThrottles } from "./throttle";
import { gradeOverdue } from "./work/pending";

const PENDING_EVERY_MS = 10_000;
const COLUMNS_EVERY_MS = 5000;
const MARKS_EVERY_MS = 2000;
const ROSTERS_EVERY_MS = 5000;
const TIDY_EVERY_MS = 10 * 60_000;

// Next bundles this file more than once, and the command line has its own copy.
const shared = globalThis as { toolwright?: () => Promise<App> };

/** How to stop the app that this copy of the file has opened. */
let stop: (() => Promise<void>) | undefined;

/** A class may all press Check at once, and would queue behind threads that are still starting. */
function warmUpGraders({ course, pool }: App): void {
  const samples = [...course.exercises.values()]
    .filter(({ kind }) => KINDS[kind].needsWarmUp)
    .map((exercise): [Exercise, Answer] => [exercise, exercise.solution]);
  // A thread that fails here is replaced when it is next needed.
  pool.warmUp(samples).catch(() => undefined);
}

function startBackgroundWork(app: App): void {
  warmUpGraders(app);
  repeat(() => gradeOverdue(app), PENDING_EVERY_MS, "Pending attempts could not be graded");
  repeat(() => checkDueColumns(app), COLUMNS_EVERY_MS, "Columns could not be checked");
  repeat(() => syncDueRosters(app), ROSTERS_EVERY_MS, "Rosters could not be synced");
  repeat(() => forgetOldThrottles(app.db), TIDY_EVERY_MS, "Old counts could not be deleted");
  repeat(() => forgetOldLaunches(app.db), TIDY_EVERY_MS, "Old launches could not be deleted");
  repeat(() => forgetEndedSessions(app.db), TIDY_EVERY_MS, "Old sign-ins could not be deleted");
  repeat(() => tidyCircles(app), TIDY_EVERY_MS, "Unused circles could not be deleted");
  const sender = new MarkSender(app);
  repeat(() => queueNewWork(app), MARKS_EVERY_MS, "New work could not be queued for the LMS");
  repeat(() => sweepDueClasses(app), MARKS_EVERY_MS, "Marks could not be queued for the LMS");
  repeat(() => sender.start(), MARKS_EVERY_MS, "Marks could not be sent");
  // A process that ended between a request and its answer would have that mark sent again.
  stop = () => sender.stop().then(() => closeApp(app));
}

/** Says which app this process serves. It opens on first use, and again after a failure. */
export function runWith(settings: Settings, dist: string): () => Promise<App> {
  let opening: Promise<App> | undefined;
  shared.toolwright = () => {
    if (!opening) {
      opening = openApp(settings, dist, new ReportThread(settings, dist));
      opening.then(startBackgroundWork, () => (opening = undefined));
    }
    return opening;
  };
  return shared.toolwright;
}

export function runningApp(): Promise<App> {
  // Only `next dev` gets here without `serve` having called `runWith`.
  const open = shared.toolwright ?? runWith(settingsFrom(process.env), path.resolve("dist"));
  return open();
}

/** For a process that has called `runWith`, and is about to exit. */
export async function stopRunning(): Promise<void> {
  await stop?.();
}
