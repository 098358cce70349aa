"use client";

import "./links.css";
import { useRouter } from "next/navigation";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { call } from "@/lib/browser/call";
import { count } from "@/lib/checker/wording";
import type { InputOf, OutputOf } from "@/lib/server/api/operations";
import type { Choice, Choices } from "@/lib/server/lti/links/picker";
import { Problem } from "../classroom/forms/Problem";
import { useCall } from "../classroom/forms/useCall";
import { Checkbox } from "../ui/Field";
import { Note } from "../ui/Mark";
import { Empty, Tag } from "../ui/parts";
import { useIsHydrated } from "../ui/useIsHydrated";

const WHOLE_CLASS = "class";
const NOTHING_CHOSEN = "Choose what to add first.";

function Frame({ lead, children }: { lead?: string; children: ReactNode }): ReactNode {
  return (
    <main id="main" className="link-picker stack">
      <header>
        <h1>Add to your course</h1>
        {lead && <p className="quiet">{lead}</p>}
      </header>
      {children}
    </main>
  );
}

export function PickerRefused({ reason }: { reason: string }): ReactNode {
  return (
    <Frame>
      <Note tone="fail">{reason}</Note>
    </Frame>
  );
}

/** Ends only if this page is shown again, so that a second press cannot add the links twice. */
function postToLms({ url, fields }: OutputOf<"pickLinks">): Promise<unknown> {
  const form = Object.assign(document.createElement("form"), { method: "post", action: url });
  for (const [name, value] of Object.entries(fields))
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.append(form);
  const blocked = `The choice cannot be sent to ${new URL(url).origin}. Ask this server’s administrator to add that address to the LMS’s registration.`;
  return new Promise((resolve, reject) => {
    addEventListener("pageshow", resolve, { once: true });
    addEventListener("securitypolicyviolation", () => reject(new Error(blocked)), { once: true });
    form.submit();
  });
}

function Details({ points, due, column }: Choice): ReactNode {
  return (
    <span className="details small">
      <span className="quiet">
        {count(points, "point")}
        {points === 0 && ", so no column"}
        {due && ` · Due ${due}`}
      </span>
      {column === "present" && <Tag tone="pass">Has a column</Tag>}
      {column === "awaited" && <Tag tone="unsure">Picked before, no column yet</Tag>}
    </span>
  );
}

export function Picker({ token, ...choices }: Choices & { token: string }): ReactNode {
  const { className, assignments, takesLinks, takesSeveral, mayBeOutdated } = choices;
  const router = useRouter();
  const isHydrated = useIsHydrated();
  const { isBusy, error, attempt } = useCall();
  const [ticked, setTicked] = useState<string[]>([]);
  const picked = assignments.filter(({ id }) => ticked.includes(id));
  const wholeClass = ticked.includes(WHOLE_CLASS);
  const total = picked.length + Number(wholeClass);

  async function send(input: Omit<InputOf<"pickLinks">, "token">): Promise<void> {
    await postToLms(await call("pickLinks", { ...input, token }));
  }

  function add(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const replacesLink = new FormData(event.currentTarget).has("replacesLink");
    void attempt(async () => {
      if (total === 0) throw new Error(NOTHING_CHOSEN);
      await send({ assignmentIds: picked.map(({ id }) => id), wholeClass, replacesLink });
    });
  }

  const option = (id: string, title: string, details: ReactNode): ReactNode => (
    <Checkbox
      key={id}
      type={takesSeveral ? "checkbox" : "radio"}
      name="link"
      disabled={!isHydrated}
      checked={ticked.includes(id)}
      onChange={({ target }) => {
        const others = takesSeveral ? ticked.filter((each) => each !== id) : [];
        setTicked(target.checked ? [...others, id] : others);
      }}
    >
      <strong>{title}</strong> {details}
    </Checkbox>
  );

  return (
    <Frame lead={`From ${className}, in Toolwright`}>
      <form className="stack" method="post" onSubmit={add}>
        {!takesLinks && (
          <Note tone="fail">
            The LMS takes no links in this place. Add Toolwright as an assignment, an activity or an
            item of a module.
          </Note>
        )}
        {takesLinks && mayBeOutdated && (
          <Note tone="unsure">
            The gradebook could not be read just now, so an assignment may have a column that is not
            shown here.
          </Note>
        )}
        {takesLinks && assignments.length === 0 && (
          <Empty>
            This class has no assignments yet. Add the whole class now, open that link from your
            course, and make an assignment there. Then come back here to add it.
          </Empty>
        )}
        {takesLinks && (
          <fieldset>
            <legend>{takesSeveral ? "Choose one or more" : "Choose one"}</legend>
            {assignments.map((each) => option(each.id, each.title, <Details {...each} />))}
            {option(
              WHOLE_CLASS,
              "The whole class",
              <span className="details small quiet">
                Opens the class’s page. It has no column.
              </span>,
            )}
          </fieldset>
        )}
        <footer className="stack tight">
          {picked.some(({ column }) => column === "present") && (
            <p className="small">An assignment that has a column gets a link only.</p>
          )}
          {total === 1 && picked[0]?.column === "present" && (
            <Checkbox name="replacesLink">
              I am editing the link that has this column. Keep the column with it.
            </Checkbox>
          )}
          <Problem text={error === NOTHING_CHOSEN && total > 0 ? undefined : error} />
          <div className="row">
            {takesLinks && (
              <button className="button primary" disabled={!isHydrated} aria-busy={isBusy}>
                {total > 1 ? `Add ${total} links` : "Add the link"}
              </button>
            )}
            <button
              type="button"
              className="button"
              disabled={!isHydrated}
              onClick={() => attempt(() => send({}))}
            >
              Cancel
            </button>
            {takesLinks && (
              <button type="button" className="button plain" onClick={() => router.refresh()}>
                Update the list
              </button>
            )}
          </div>
        </footer>
      </form>
    </Frame>
  );
}
