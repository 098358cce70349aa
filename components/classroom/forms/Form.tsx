"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { call } from "@/lib/browser/call";
import type { Outcome } from "@/lib/server/api/operation";
import type { InputOf, OperationName } from "@/lib/server/api/operations";
import { useIsHydrated } from "../../ui/useIsHydrated";
import { CopyLink } from "../../ui/CopyLink";
import { Note } from "../../ui/Mark";
import { loadPage, watchForLeaving } from "../../ui/navigation";
import { LocalWarning } from "../LocalWarning";
import { Problem } from "./Problem";
import { useCall } from "./useCall";

type Button = {
  label: string;
  look?: "primary" | "plain" | "danger";
  name?: string;
  value?: string;
};

type Props<Name extends OperationName> = {
  operation: Name;
  /** Sent with the fields. */
  values?: Partial<InputOf<Name>>;
  submit: string | Button[];
  look?: Button["look"];
  /** Asked before anything is sent. */
  confirm?: string;
  /** The names of fields that make up a list, even when one or none is ticked. */
  lists?: string[];
  clears?: boolean;
  /** The page that it leads to takes this one's place in the history. */
  replaces?: boolean;
  /** Takes the place of showing the page afresh. */
  onDone?: (outcome: Outcome) => void;
  /** `onDone` shows the outcome elsewhere. */
  isQuiet?: boolean;
  children?: ReactNode;
};

/** These change who is signed in, so their next page has to load, whatever else was chosen meanwhile. */
const SIGNING_IN: OperationName[] = [
  "signIn",
  "createAccount",
  "resetPassword",
  "join",
  "followPersonalLink",
  "openCircle",
  "preview",
  "confirmLaunch",
  "linkNewClass",
  "linkCopiedClass",
  "linkClass",
];

/** Sends its fields to an operation, and shows what came of it. What was typed outlasts an error. */
export function Form<Name extends OperationName>(props: Props<Name>): ReactNode {
  const {
    operation,
    values,
    submit,
    look,
    confirm: question,
    lists = [],
    clears,
    replaces,
    onDone,
    isQuiet,
    children,
  } = props;
  const router = useRouter();
  const isHydrated = useIsHydrated();
  const { isBusy, error, attempt } = useCall();
  const [outcome, setOutcome] = useState<Outcome>();
  const buttons = typeof submit === "string" ? [{ label: submit, look }] : submit;

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (question && !confirm(question)) return;
    const form = event.currentTarget;
    const fields = new FormData(form, event.nativeEvent.submitter);
    const listed = lists.map((name) => [name, fields.getAll(name)]);
    const input = { ...Object.fromEntries([...fields, ...listed]), ...values };
    void attempt(async () => {
      setOutcome(undefined);
      const hasLeft = watchForLeaving();
      const result = (await call(operation, input)) as Outcome;
      if (clears) form.reset();
      const isSigningIn = SIGNING_IN.includes(operation);
      if (result.goTo && (isSigningIn || !hasLeft())) {
        if (isSigningIn) location[replaces ? "replace" : "assign"](result.goTo);
        else loadPage(result.goTo);
        // Stays busy, so that a second press cannot repeat it while the next page loads.
        await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
        return;
      }
      if (!isQuiet) setOutcome(result);
      if (onDone) onDone(result);
      else router.refresh();
    });
  }

  return (
    <form className="form stack" method="post" onSubmit={send}>
      {children}
      <div className="row">
        {/* Enter in a field presses the first button, and must not choose between several. */}
        {buttons.length > 1 && <button hidden disabled />}
        {buttons.map(({ label, look: each, ...button }: Button) => (
          <button
            key={label}
            className={`button ${each ?? ""}`}
            disabled={!isHydrated}
            aria-busy={isBusy}
            {...button}
          >
            {label}
          </button>
        ))}
      </div>
      <Problem text={error} />
      <div className="outcome" role="status">
        {outcome?.said && <Note tone="pass">{outcome.said}</Note>}
        {outcome?.link && (
          <CopyLink
            label="Send this link. It works once, for seven days."
            link={outcome.link}
            ifLocal={<LocalWarning />}
          />
        )}
      </div>
    </form>
  );
}
