import type { ReactNode } from "react";
import { shownTime } from "@/lib/server/assignments/times";
import type { KeyState, ListedKey } from "@/lib/server/lti/keys";
import { Form } from "../../classroom/forms/Form";
import { Section, Tag } from "../../ui/parts";

const WORDS: Record<KeyState, { tag: string; until: string }> = {
  signing: { tag: "In use", until: "Signs until" },
  next: { tag: "Next", until: "Signs from" },
  retired: { tag: "Retired", until: "Published until" },
};

function Key({ kid, state, createdAt, until }: ListedKey): ReactNode {
  const words = WORDS[state];
  return (
    <li>
      <div>
        <p>
          <code>{kid.slice(0, 8)}…</code>{" "}
          <Tag tone={state === "signing" ? "pass" : "none"}>{words.tag}</Tag>
        </p>
        <p className="quiet small">
          {until ? words.until : "Made on"} {shownTime(until ?? createdAt, "UTC")}
        </p>
      </div>
      <Form
        operation="withdrawSigningKey"
        values={{ kid }}
        submit="Withdraw"
        look="danger"
        confirm="Withdraw this key now? Another takes its place. An LMS may refuse marks until it has fetched the keys again."
      />
    </li>
  );
}

export function SigningKeys({ keys }: { keys: ListedKey[] }): ReactNode {
  return (
    <Section
      title="Signing keys"
      lead="Toolwright signs what it sends to an LMS. Rotating publishes a new key now and uses it from tomorrow, so nothing is interrupted. Withdraw a key only if it may have leaked."
    >
      <ul className="lines bare-list admin-keys">
        {keys.map((key) => (
          <Key key={key.kid} {...key} />
        ))}
      </ul>
      {keys.every(({ state }) => state !== "next") && (
        <Form operation="rotateSigningKey" submit="Rotate the key" />
      )}
    </Section>
  );
}
