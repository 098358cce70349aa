import { useState } from "react";
import { useStore } from "../progress/useProgress";

export const VIEWS = ["Code", "Form"] as const;

export type View = (typeof VIEWS)[number];

const isPhone = (): boolean =>
  matchMedia("(max-width: 40rem), (pointer: coarse) and (max-height: 30rem)").matches;

/** Settings travel in the progress file, and a choice made at a desk says nothing of a phone. */
const settingId = (): string => (isPhone() ? "view-on-phone" : "view");

type ViewState = {
  view: View;
  /** For this exercise alone. */
  show: (view: View) => void;
  /** For the pages that are opened from now on too. */
  choose: (view: View) => void;
};

/** Each exercise keeps the view that it opened in, so that no other part of the page moves. */
export function useView(suitsForm: boolean): ViewState {
  const store = useStore();
  const [view, show] = useState<View>();
  if (store && !view) {
    const chosen = store.get("setting", settingId())?.value ?? (isPhone() ? "Form" : "Code");
    show(suitsForm && chosen === "Form" ? "Form" : "Code");
  }
  function choose(value: View): void {
    show(value);
    store?.save({ type: "setting", id: settingId(), value });
  }
  return { view: view ?? "Code", show, choose };
}
