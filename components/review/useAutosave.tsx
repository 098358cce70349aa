import { useState, useSyncExternalStore, type ReactNode } from "react";
import type * as z from "zod/mini";
import { Autosave, type Saving, type SendChanges } from "@/lib/classroom/autosave";
import { Mark } from "../ui/Mark";

export type Autosaved<Value extends object> = Saving<Value> &
  Pick<Autosave<Value>, "change" | "settle">;

export function useAutosave<Value extends object>(
  name: string,
  shape: z.ZodMiniType<Partial<Value>>,
  first: Value,
  send: SendChanges<Value>,
): Autosaved<Value> {
  const [autosave] = useState(
    () => new Autosave(name, shape, { value: first, isSaved: true }, send),
  );
  const saving = useSyncExternalStore(
    autosave.subscribe,
    autosave.snapshot,
    () => autosave.fromServer,
  );
  return { ...saving, change: autosave.change, settle: autosave.settle };
}

export function SaveState({ isSaved, problem }: Omit<Saving<unknown>, "value">): ReactNode {
  const tone = isSaved ? "pass" : problem ? "unsure" : "none";
  return (
    <>
      <span className="standing draft-state" data-tone={tone}>
        <Mark tone={tone} /> {isSaved ? "Draft saved" : problem ? "Draft not saved yet" : "Saving…"}
      </span>
      <span className="small" role="status">
        {problem && `It is kept in this browser. ${problem}`}
      </span>
    </>
  );
}
