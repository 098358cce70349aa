"use client";

import type { ReactNode } from "react";
import { useIsLoaded } from "../../progress/useProgress";
import { Select } from "./Field";

/** Starts at the browser's own zone, unless the class has one. */
export function TimeZoneField({ zone, hint }: { zone?: string; hint: string }): ReactNode {
  const isLoaded = useIsLoaded();
  const chosen = zone ?? (isLoaded ? Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC");
  const zones = new Set([chosen, "UTC", ...(isLoaded ? Intl.supportedValuesOf("timeZone") : [])]);
  return (
    <Select
      key={chosen}
      label="Time zone"
      hint={hint}
      name="timeZone"
      defaultValue={chosen}
      options={[...zones].sort().map((each) => [each, each.replaceAll("_", " ")])}
    />
  );
}
