import type { ComponentProps, ReactNode } from "react";

/** A link to another site. It opens a new window, since most sites refuse to be shown in an LMS's frame. */
export function OutsideLink(props: ComponentProps<"a">): ReactNode {
  return <a {...props} target="_blank" rel="noreferrer" />;
}
