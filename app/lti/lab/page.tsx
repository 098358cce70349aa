import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LabInWindow } from "@/components/lti/LabInWindow";

export const metadata: Metadata = { title: "Lab", robots: { index: false } };

export default function Route(): ReactNode {
  return <LabInWindow />;
}
