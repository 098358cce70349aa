import { startWorker } from "@/lib/workers/in-browser";
import type * as Calls from "../calls/LiveCalls";
import type * as Form from "../form/DefinitionForm";
import type * as History from "../history/History";

export const loadForm = (): Promise<typeof Form> => import("../form/DefinitionForm");

export const loadCalls = (): Promise<typeof Calls> => import("../calls/LiveCalls");

export const loadHistory = (): Promise<typeof History> => import("../history/History");

/** Each is asked for again by the exercise that needs it, which can also do without. */
export function preloadParts(): void {
  startWorker();
  void Promise.allSettled([
    import("../editor/code-mirror"),
    import("./placing/Dragging"),
    loadForm(),
    loadCalls(),
    loadHistory(),
  ]);
}
