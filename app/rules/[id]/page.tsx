import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { RuleArticle } from "@/components/rules/RuleArticle";
import { course } from "@/lib/catalogue/content/course";
import type { RulePage } from "@/lib/catalogue/content/data-files";

type Props = { params: Promise<{ id: string }> };

export const dynamicParams = false;

export async function generateStaticParams(): Promise<{ id: string }[]> {
  return (await course()).rules.map(({ id }) => ({ id }));
}

async function pageAt({ params }: Props): Promise<RulePage> {
  const { id } = await params;
  return (await course()).rules.find((page) => page.id === id) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await pageAt(props)).id };
}

export default async function Route(props: Props): Promise<ReactNode> {
  const { outline } = await course();
  return <RuleArticle page={await pageAt(props)} outline={outline} />;
}
