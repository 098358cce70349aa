"use client";

import { useEffect, useState, type FormEvent, type ReactNode } from "react";
import { openSession } from "@/lib/browser/session";
import { fromFragment, idOf, type Parcel } from "@/lib/swap/link";
import { JsonCode } from "../code/JsonCode";
import { Titled } from "../code/Line";
import { ReviewText } from "../exercises/review/ReviewText";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";
import { Page } from "../ui/Page";
import { WriteReview } from "./WriteReview";

const FIRST_WORKSHOP = "calendar-event";

type Opened = { parcel?: Parcel; fault?: string };

async function open(fragment: string): Promise<Opened> {
  if (fragment.length < 2) return {};
  try {
    const parcel = await fromFragment(fragment);
    const { definition, review, workshop } = parcel;
    const { store } = await openSession();
    if (review && !store.get("review", idOf(parcel)))
      store.save({ type: "review", id: idOf(parcel), definition, review, workshop });
    return { parcel };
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
  const { parcel, fault } = opened;
  if (!parcel) return <PasteLink fault={fault} />;
  if (!parcel.review)
    return <WriteReview key={idOf(parcel)} id={`swap:${idOf(parcel)}`} parcel={parcel} />;
  return (
    <Page
      title="Your partner’s review"
      lead="It is saved with your progress, and shown in the workshop’s last step."
    >
      <ReviewText review={parcel.review} />
      <p>
        <Link className="button primary" href={`/exercises/${parcel.workshop ?? FIRST_WORKSHOP}`}>
          Revise your definition
        </Link>
      </p>
      <Titled title="The version that they reviewed">
        <JsonCode text={parcel.definition} />
      </Titled>
    </Page>
  );
}
