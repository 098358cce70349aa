"use client";

import { useRouter } from "next/navigation";
import { useRef, type ComponentProps, type ReactNode } from "react";
import { Form } from "../classroom/forms/Form";

/** It goes away once it has worked, so the focus moves to its assignment's row. */
export function ColumnForm(
  props: ComponentProps<typeof Form<"addColumn" | "updateColumn">>,
): ReactNode {
  const router = useRouter();
  const holder = useRef<HTMLDivElement>(null);
  function showResult(): void {
    holder.current?.closest("li")?.focus();
    router.refresh();
  }
  return (
    <div ref={holder}>
      <Form {...props} onDone={showResult} />
    </div>
  );
}
