"use client";

import NextLink from "next/link";
import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { followLink, noteLinkFollowed } from "./navigation";

export function Link(props: ComponentProps<"a"> & { href: string }): ReactNode {
  // The lab has a security policy of its own, and only a full page load changes the policy.
  if (usePathname() === "/lab" || /^\/lab\b/.test(props.href))
    return <a onClick={noteLinkFollowed} {...props} />;
  // Prefetching would fetch every lesson in the outline, on connections that may be metered.
  return (
    <NextLink prefetch={false} onNavigate={(event) => followLink(props.href, event)} {...props} />
  );
}
