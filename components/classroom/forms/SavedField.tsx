"use client";

import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { migrateUnposted } from "@/lib/browser/migrate";
import { useRecord, useStore } from "../../progress/useProgress";
import { TextArea } from "../../ui/Field";

/** Keeps what is typed in its owner's store, until its form is cleared. */
export function SavedField({
  keptAs: id,
  ...props
}: ComponentProps<typeof TextArea> & { keptAs: string }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const store = useStore();
  useEffect(() => {
    if (!store) return undefined;
    void migrateUnposted(store, id);
    const forget = (): void => store.save({ type: "unposted", id, text: "" });
    const form = area.current?.form;
    form?.addEventListener("reset", forget);
    return () => form?.removeEventListener("reset", forget);
  }, [store, id]);
  return (
    <TextArea
      ref={area}
      disabled={!store}
      value={useRecord("unposted", id)?.text ?? ""}
      onChange={({ target }) => store?.save({ type: "unposted", id, text: target.value })}
      {...props}
    />
  );
}
