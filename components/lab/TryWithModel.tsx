import { useState, type MouseEvent, type ReactNode } from "react";
import { progress } from "@/lib/browser/session";
import { HANDED_OVER, HANDOVER_HASH, MAX_TOOL_BYTES, TOO_MANY_BYTES } from "@/lib/lab/handover";

export function TryWithModel({ tools }: { tools: string }): ReactNode {
  const [refused, setRefused] = useState<string>();

  function handOverOrStay(event: MouseEvent): void {
    if (tools.length <= MAX_TOOL_BYTES)
      return progress().save({ type: "setting", id: HANDED_OVER, value: tools });
    event.preventDefault();
    setRefused(tools);
  }

  return (
    <>
      <a className="button plain" href={`/lab${HANDOVER_HASH}`} onClick={handOverOrStay}>
        Try it with a model
      </a>
      {refused === tools && <span role="alert">{TOO_MANY_BYTES}</span>}
    </>
  );
}
