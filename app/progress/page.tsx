import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProgressPage } from "@/components/progress/ProgressPage";
import { course } from "@/lib/catalogue/content/course";

export const metadata: Metadata = { title: "Your progress" };

export default async function Route(): Promise<ReactNode> {
  const { outline } = await course();
  return <ProgressPage outline={outline} />;
}
