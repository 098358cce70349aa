"use client";

import { useEffect, useState, type FormEvent, type ReactNode } from "react";
import { openSession } from "@/lib/browser/session";
import { isReturned, kept, wasWrittenIn } from "@/lib/links/filing";
import { fromFragment, idOf, type Swap } from "@/lib/links/swap";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";
import { Page } from "../ui/Page";
import { ReturnedPage } from "./ReturnedPage";
import { ReviewByLink } from "./ReviewByLink";

const FIRST_WORKSHOP = "calendar-event";

type Opened = { swap?: Swap; fault?: string };

async function open(fragment: string): Promise<Opened> {
  if (fragment.length < 2) return {};
  try {
    const swap = await fromFragment(fragment);
    const { store } = await openSession();
    const isNew = !store.get("review", idOf(swap));
    if (isReturned(swap) && isNew && !wasWrittenIn(store.all(), swap)) store.save(kept(swap));
    return { swap };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

function PasteLink({ fault }: { fault?: string }): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    location.hash = String(new FormData(event.currentTarget).get("link")).split("#").at(-1) ?? "";
  }
  return (
    <Page
      title="Swap with a partner"
      lead={
        <>
          Open a link that your partner sent, or make your own in the last step of{" "}
          <Link href={`/exercises/${FIRST_WORKSHOP}`}>the workshop</Link>.
        </>
      }
    >
      <form className="stack" onSubmit={submit}>
        <div role="alert">{fault && <Note tone="fail">{fault}</Note>}</div>
        <div className="field">
          <label htmlFor="link">Your partner’s link</label>
          <input id="link" name="link" required autoComplete="off" />
        </div>
        <p>
          <button className="button primary">Open</button>
        </p>
      </form>
    </Page>
  );
}

export function SwapPage(): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    function load(): void {
      // The skip link changes the fragment too.
      if (location.hash !== "#main") void open(location.hash).then(setOpened);
      else setOpened((before) => before ?? {});
    }
    load();
    addEventListener("hashchange", load);
    return () => removeEventListener("hashchange", load);
  }, []);

  if (!opened) return <Page title="Swap with a partner" lead="Opening the link…" />;
  const { swap, fault } = opened;
  if (!swap) return <PasteLink fault={fault} />;
  if (isReturned(swap)) return <ReturnedPage swap={swap} />;
  return <ReviewByLink key={idOf(swap)} swap={swap} />;
}
