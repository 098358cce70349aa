import { startWorker } from "@/lib/workers/in-browser";
import type * as Calls from "../calls/LiveCalls";
import type * as History from "../history/History";
import type * as Form from "../workspace/AnswerForm";
import type * as Solution from "./Solution";

export const loadForm = (): Promise<typeof Form> => import("../workspace/AnswerForm");

export const loadCalls = (): Promise<typeof Calls> => import("../calls/LiveCalls");

export const loadHistory = (): Promise<typeof History> => import("../history/History");

export const loadSolution = (): Promise<typeof Solution> => import("./Solution");

/** Each is asked for again by the exercise that needs it, which can also do without. */
export function preloadParts(): void {
  startWorker();
  void Promise.allSettled([
    import("../editor/code-mirror"),
    import("./placing/Dragging"),
    loadForm(),
    loadCalls(),
    loadHistory(),
    loadSolution(),
  ]);
}
