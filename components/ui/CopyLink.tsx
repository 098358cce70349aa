"use client";

import { useId, useRef, useState, type ReactNode } from "react";

type Props = {
  label: string;
  link: string;
  /** Shown when the link's host means "this computer". */
  ifLocal: ReactNode;
};

const LOCAL_HOST = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export function CopyLink({ label, link, ifLocal }: Props): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      // Missing on plain HTTP.
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      setOutcome("The link is selected. Copy it with your browser’s own command.");
    }
  }

  return (
    <div className="field copy-link">
      <label htmlFor={id}>{label}</label>
      <input ref={field} id={id} readOnly value={link} onFocus={({ target }) => target.select()} />
      <button type="button" className="button" onClick={copy}>
        Copy
      </button>
      <p className="small" role="status">
        {outcome}
      </p>
      {LOCAL_HOST.test(new URL(link).hostname) && ifLocal}
    </div>
  );
}
