"use client";

import { useId, type ReactNode } from "react";
import { openSession } from "@/lib/browser/session";
import { useRecord } from "../progress/useProgress";

const LANGUAGES = ["TypeScript", "Python"];

/** `versions` are in the order of LANGUAGES. One choice holds for the whole course. */
async function choose(language: string): Promise<void> {
  const { store } = await openSession();
  store.save({ type: "setting", id: "language", value: language });
}

export function CodeTabs({ versions }: { versions: ReactNode[] }): ReactNode {
  const name = useId();
  const chosen = Math.max(0, LANGUAGES.indexOf(useRecord("setting", "language")?.value ?? ""));
  return (
    <div className="code-tabs">
      <fieldset aria-label="Language of the code">
        {LANGUAGES.map((language, index) => (
          <label key={language}>
            <input
              className="visually-hidden"
              type="radio"
              name={name}
              checked={index === chosen}
              onChange={() => choose(language)}
            />
            {language}
          </label>
        ))}
      </fieldset>
      {versions[chosen]}
    </div>
  );
}
