"use client";

import type { ReactNode } from "react";
import { Page } from "../ui/Page";
import { useIsHydrated } from "../ui/useIsHydrated";

/** Takes the lab's place in a frame. The fragment may name an experiment. */
export function LabInWindow(): ReactNode {
  const fragment = useIsHydrated() ? location.hash : "";
  return (
    <Page
      title="The lab needs its own window"
      lead="You may type an API key there, so it does not open inside another site’s page."
    >
      <p>
        <a className="button primary" href={`/lab${fragment}`} target="_blank">
          Open the lab in a new window
        </a>
      </p>
      <p className="column">
        The new window may not have your sign-in or your work, so copy any tools that you want to
        try, and paste them there. If your class has a model that the lab does not offer, ask your
        instructor for a link that opens Toolwright in a new window.
      </p>
    </Page>
  );
}
