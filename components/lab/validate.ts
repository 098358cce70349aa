import { inWorker } from "@/lib/workers/in-browser";
import type { Validate } from "@/lib/lab/arguments";

export const validateInWorker: Validate = (schema, value) =>
  inWorker("reasonsToRefuse", schema, value);
