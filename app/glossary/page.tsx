import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Glossary } from "@/components/lesson/Glossary";
import { course } from "@/lib/catalogue/content/course";

export const metadata: Metadata = { title: "Glossary" };

export default async function Route(): Promise<ReactNode> {
  const { glossary, outline } = await course();
  return <Glossary terms={glossary} outline={outline} />;
}
