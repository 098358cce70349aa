"use client";

import { useEffect, useState, type ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { call, type CallError } from "@/lib/browser/call";
import {
  SIGNED_OUT_COOKIE,
  OPENED_LINK_COOKIE,
  PARTITIONED,
  PRESENT_COOKIE_SUFFIX,
} from "@/lib/browser/cookie-names";
import { clearWebStorage } from "@/lib/browser/loose-records";
import { moveWork } from "@/lib/browser/members";
import { hasUnsavedWork, openSession } from "@/lib/browser/session";
import {
  countSavedWork,
  prepareSignOut,
  finishSignOut,
  type SignOutPlan,
} from "@/lib/browser/sign-out";
import { NO_CLASS } from "@/lib/browser/tab";
import { countTasks } from "@/lib/progress/tasks";
import { downloadProgress } from "../../progress/ExportImport";
import { useIsLoaded, useSession } from "../../progress/useProgress";
import { Note } from "../../ui/Mark";
import { Problem } from "../forms/Problem";
import { useCall } from "../forms/useCall";
import { showSignedOut } from "./SignedOutScreen";

/** Somebody is waiting to use the computer, so a silent server counts as none. */
const TIMEOUT_MS = 8000;

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const NOT_ENDED =
  "The server could not end your sign-in. Try again in a moment. If that fails too, you are signed out only in this browser.";

function dropCookies(isDropped: (name: string) => boolean): void {
  const names = document.cookie.split("; ").map((cookie) => cookie.split("=")[0] ?? "");
  for (const name of names.filter(isDropped)) {
    document.cookie = `${name}=; Max-Age=0; Path=/`;
    document.cookie = `${name}=; Max-Age=0; Path=/; ${PARTITIONED}`;
  }
}

async function sendEverything(): Promise<SignOutPlan> {
  const { tab } = await openSession();
  return prepareSignOut(tab, (name, input) => call(name, input, AbortSignal.timeout(TIMEOUT_MS)));
}

/** Gives false if it had to be done without the server. One that answers with an error is first reported. */
async function endSignIn(goesOnAfterError: boolean): Promise<boolean> {
  try {
    await call("signOut", {}, AbortSignal.timeout(TIMEOUT_MS));
    return true;
  } catch (error) {
    if ((error as CallError).status !== 0 && !goesOnAfterError) throw new Error(NOT_ENDED);
    dropCookies((name) => name.endsWith(PRESENT_COOKIE_SUFFIX));
    document.cookie = `${SIGNED_OUT_COOKIE}=1; Max-Age=${YEAR_SECONDS}; Path=/`;
    return false;
  }
}

function fateOf({ shutOut }: SignOutPlan, isUnsaved: boolean): string {
  if (isUnsaved)
    return "has not reached the server, and this browser has no room to keep it. If you sign out, your latest changes are lost.";
  if (shutOut.length > 0)
    return "may be only in this browser, since its class is gone or no longer lets you in. If you sign out, it stays hidden here until you open a new personal link or join a class under the same name.";
  return "has not reached the server. If you sign out, it stays hidden in this browser until you come back here, by your personal link or from your LMS.";
}

async function leave(
  handover: SignOutPlan,
  next: string,
  goesOnAfterError: boolean,
): Promise<void> {
  const hasServer = await endSignIn(goesOnAfterError);
  // Only a link that the next person has opened is on its way to `/me`.
  if (next !== "/me") dropCookies((name) => name === OPENED_LINK_COOKIE);
  const { tab } = await openSession();
  clearWebStorage();
  await finishSignOut(tab, handover);
  if (hasServer) location.replace(next);
  else showSignedOut();
}

function SavedWorkNote(): ReactNode {
  const [pieces, setPieces] = useState(0);
  useEffect(() => void openSession().then(({ tab }) => countSavedWork(tab).then(setPieces)), []);
  if (pieces === 0) return null;
  return (
    <p>
      What you saved on the workbench and in the lab ({count(pieces, "piece")}) is only in this
      browser. It stays hidden here until you come back here, by your personal link or from your
      LMS.
    </p>
  );
}

export function SignOut({ next }: { next: string }): ReactNode {
  const isLoaded = useIsLoaded();
  const isUnsaved = useSession(({ tab }) => hasUnsavedWork(tab), false);
  const { isBusy, error, attempt } = useCall();
  const [warned, setWarned] = useState<{ handover: SignOutPlan; tasks: number }>();

  async function signOut(): Promise<void> {
    const handover = await sendEverything();
    const tasks = countTasks(handover.onlyHere);
    // The first press warns, and the second goes on.
    if (tasks > (warned?.tasks ?? 0)) setWarned({ handover, tasks });
    else await leave(handover, next, error === NOT_ENDED);
  }

  async function keepAndSignOut(): Promise<void> {
    const handover = await sendEverything();
    const { tab } = await openSession();
    for (const { owner } of handover.shutOut) await moveWork(tab, owner, NO_CLASS);
    await leave(handover, next, error === NOT_ENDED);
  }

  const isShutOut = warned !== undefined && warned.handover.shutOut.length > 0;
  const handIns = warned?.handover.onlyHere.filter(({ type }) => type === "hand-in").length ?? 0;
  return (
    <div className="stack">
      <SavedWorkNote />
      {warned && (
        <div role="alert">
          <Note tone="unsure">
            <p>
              Your work on {count(warned.tasks, "task")} {fateOf(warned.handover, isUnsaved)} You
              can first{" "}
              <button
                className="link-button"
                onClick={() => downloadProgress(warned.handover.onlyHere)}
              >
                export a copy
              </button>
              .
            </p>
            {handIns > 0 && (
              <p>
                <strong>
                  Not handed in yet: {count(handIns, "answer")} to a graded assignment.
                </strong>{" "}
                Stay signed in until the connection is back.
              </p>
            )}
          </Note>
        </div>
      )}
      <div className="row">
        <button
          className="button primary"
          disabled={!isLoaded}
          aria-busy={isBusy}
          onClick={() => attempt(signOut)}
        >
          {warned ? "Sign out anyway" : "Sign out"}
        </button>
        {isShutOut && (
          <button className="button" aria-busy={isBusy} onClick={() => attempt(keepAndSignOut)}>
            This is my own computer: keep studying alone
          </button>
        )}
      </div>
      <Problem text={error} />
    </div>
  );
}
