import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { progress } from "@/lib/browser/session";

export const CIRCLE_TEXT = "circle";

/** Carries a definition to the page that opens a circle. Nothing is sent until that is done. */
export function OpenCircleButton({ text }: { text: string }): ReactNode {
  const router = useRouter();

  function open(): void {
    progress().save({ type: "unposted", id: CIRCLE_TEXT, text });
    router.push("/circles");
  }

  return (
    <button className="button" onClick={open}>
      Open a review circle
    </button>
  );
}
