import type { ReactNode } from "react";
import { CopyLink } from "../../ui/CopyLink";
import { Page } from "../../ui/Page";
import { SignOut } from "./SignOut";

type Props = {
  links: { name: string; className: string; link: string }[];
  isFromLms: boolean;
  next: string;
};

export function SignOutPage({ links, isFromLms, next }: Props): ReactNode {
  return (
    <Page title="Sign out" lead="Work that your class has saved is cleared from this browser.">
      {isFromLms && <p>To come back, open Toolwright from your course in your LMS.</p>}
      {links.length > 0 && (
        <div className="form stack">
          <p>
            You need your personal link to sign in again, so save it first. In a class, an
            instructor can send it again.
          </p>
          {links.map(({ name, className, link }) => (
            <details key={link}>
              <summary>
                Show the link of {name} in {className}
              </summary>
              <CopyLink label="Personal link" link={link} ifLocal={null} />
            </details>
          ))}
        </div>
      )}
      <SignOut next={next} />
    </Page>
  );
}
