"use client";

import type { ReactNode } from "react";
import { useIsHydrated } from "../../ui/useIsHydrated";
import { Select } from "../../ui/Field";

/** Browsers still list these under names that their cities have dropped. */
const PRESENT_NAMES: Record<string, string> = {
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

const presentName = (zone: string): string => PRESENT_NAMES[zone] ?? zone;

/** Starts at the browser's own zone, unless the class has one. */
export function TimeZoneField({ zone, hint }: { zone?: string; hint: string }): ReactNode {
  const isHydrated = useIsHydrated();
  const chosen = presentName(
    zone ?? (isHydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC"),
  );
  const zones = new Set([
    chosen,
    "UTC",
    ...(isHydrated ? Intl.supportedValuesOf("timeZone").map(presentName) : []),
  ]);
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
