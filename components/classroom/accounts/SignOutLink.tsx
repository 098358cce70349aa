"use client";

import { useRef, useState, type MouseEvent, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { SignOut } from "./SignOut";
import "./sign-out.css";

const TIMEOUT_MS = 3000;

/** A browser may think that it is online while the server cannot be reached. */
async function canLoad(path: string): Promise<boolean> {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );
  return response?.ok === true;
}

function Offline({ onClose }: { onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return createPortal(
    <dialog
      className="sign-out"
      aria-labelledby="sign-out-title"
      onClose={onClose}
      ref={(element) => {
        dialog.current = element;
        if (element?.open === false) element.showModal();
      }}
    >
      <div className="stack">
        <h2 id="sign-out-title">Sign out with no connection</h2>
        <p>
          The server cannot be reached, and you can still sign out. To come back you need your
          password or, as a student, your personal link. Your instructor can send it again. If you
          came from an LMS, open Toolwright from there instead.
        </p>
        <SignOut next="/class" />
        <p>
          <button className="button plain" onClick={() => dialog.current?.close()}>
            Stay signed in
          </button>
        </p>
      </div>
    </dialog>,
    document.body,
  );
}

/** Leads to the page for signing out or, when that cannot be loaded, does it in place. */
export function SignOutLink(): ReactNode {
  const [isOffline, setIsOffline] = useState(false);
  const path = "/sign-out";

  async function follow(event: MouseEvent): Promise<void> {
    event.preventDefault();
    if (await canLoad(path)) location.assign(new URL(path, location.href));
    else setIsOffline(true);
  }

  return (
    <>
      <a href={path} onClick={follow}>
        Sign out
      </a>
      {isOffline && <Offline onClose={() => setIsOffline(false)} />}
    </>
  );
}
