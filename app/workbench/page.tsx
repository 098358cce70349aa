import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WorkbenchPage } from "@/components/workbench/WorkbenchPage";
import { course } from "@/lib/catalogue/content/course";

export const metadata: Metadata = { title: "Workbench" };

export default async function Route(): Promise<ReactNode> {
  const { rules } = await course();
  const titles = Object.fromEntries(rules.map(({ id, title }) => [id, title]));
  return <WorkbenchPage ruleTitles={titles} />;
}
