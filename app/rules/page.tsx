import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RuleIndex } from "@/components/rules/RuleIndex";
import { course } from "@/lib/catalogue/content/course";

export const metadata: Metadata = { title: "Rules" };

export default async function Route(): Promise<ReactNode> {
  const { rules } = await course();
  return <RuleIndex pages={rules} />;
}
