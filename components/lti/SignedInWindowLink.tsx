"use client";

import type { ComponentProps, ReactNode } from "react";
import { useIsHydrated } from "../ui/useIsHydrated";

/** Opens a new window, except from an LMS's frame, whose sign-in a new window would not have. */
export function SignedInWindowLink(props: ComponentProps<"a">): ReactNode {
  const isFramed = useIsHydrated() && window.self !== window.top;
  return <a {...props} target={isFramed ? undefined : "_blank"} />;
}
