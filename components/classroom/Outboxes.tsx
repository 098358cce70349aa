"use client";

import { useEffect } from "react";
import { startOutboxes } from "@/lib/browser/outbox";
import { openSession } from "@/lib/browser/session";

export function Outboxes(): null {
  useEffect(() => void openSession().then(startOutboxes), []);
  return null;
}
