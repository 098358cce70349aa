import type { ReactNode } from "react";
import { CopyLink } from "../ui/CopyLink";

export const swapLink = (fragment: string): string => `${location.origin}/swap#${fragment}`;

export function ShareLink({ label, link }: { label: string; link: string }): ReactNode {
  const warning = (
    <p className="quiet small">
      This address means “my own computer”. Your partner needs Toolwright running on theirs, where
      they can also paste the link at <code>/swap</code>.
    </p>
  );
  return <CopyLink label={label} link={link} ifLocal={warning} />;
}
