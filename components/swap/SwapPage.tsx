"use client";

import { useEffect, useState, type FormEvent, type ReactNode } from "react";
import { openSession, progress } from "@/lib/browser/session";
import type { Store } from "@/lib/browser/store";
import { draftBaseOf, fromFragment, idOf, swapFormOf, type Swap } from "@/lib/links/swap";
import { withFields } from "@/lib/progress/fields";
import { REVIEW_FORM } from "@/lib/progress/forms";
import type { ShortReview } from "@/lib/review/draft";
import { useRecord } from "../progress/useProgress";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";
import { Page } from "../ui/Page";
import { ReturnedReview } from "./ReturnedReview";
import { ReviewByLink } from "./ReviewByLink";

const FIRST_WORKSHOP = "calendar-event";

type Opened = { swap?: Swap; fault?: string };
type Returned = { swap: Swap; review: ShortReview };

/** One text in common is enough, since its writer may have changed the others after making the link. */
function wasWrittenIn(store: Store, { swap, review }: Returned): boolean {
  const form = swapFormOf(swap);
  const base = draftBaseOf(store.get("draft", form));
  const own = withFields(REVIEW_FORM, form, base, store.list("field"));
  const texts = ["request", "consequence", "wording"] as const;
  return texts.some((name) => own[name] !== "" && own[name] === review[name]);
}

function keep(store: Store, { swap, review }: Returned): void {
  const id = idOf(swap);
  if (!store.get("review", id)) store.save({ type: "review", id, ...swap, review });
}

async function open(fragment: string): Promise<Opened> {
  if (fragment.length < 2) return {};
  try {
    const swap = await fromFragment(fragment);
    const { review } = swap;
    const { store } = await openSession();
    if (review && !wasWrittenIn(store, { swap, review })) keep(store, { swap, review });
    return { swap };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

function ReturnedPage({ swap, review }: Returned): ReactNode {
  const isKept = useRecord("review", idOf(swap)) !== undefined;
  const card = <ReturnedReview definition={swap.definition} review={review} />;
  if (!isKept)
    return (
      <Page
        title="Your review"
        lead="You wrote this one. Your partner sees it when they open the link."
      >
        {card}
        <p className="row">
          <span className="quiet">Is the definition yours too?</span>
          <button className="button" onClick={() => keep(progress(), { swap, review })}>
            Keep it with my workshop
          </button>
        </p>
      </Page>
    );
  return (
    <Page
      title="Your partner’s review"
      lead="It is saved with your progress, and shown in the workshop’s last step."
    >
      {card}
      <p>
        <Link
          className="button primary"
          href={swap.workshop ? `/exercises/${swap.workshop}` : "/progress"}
        >
          {swap.workshop ? "Revise your definition" : "Find your workshop"}
        </Link>
      </p>
    </Page>
  );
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
  if (swap.review) return <ReturnedPage swap={swap} review={swap.review} />;
  return <ReviewByLink key={idOf(swap)} swap={swap} />;
}
