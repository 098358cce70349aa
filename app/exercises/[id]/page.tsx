import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ExercisePage } from "@/components/exercises/ExercisePage";
import { course } from "@/lib/catalogue/content/course";
import type { Exercise } from "@/lib/exercises/spec";

type Props = { params: Promise<{ id: string }> };

export const dynamicParams = false;

export async function generateStaticParams(): Promise<{ id: string }[]> {
  return [...(await course()).exercises.keys()].map((id) => ({ id }));
}

async function exerciseAt({ params }: Props): Promise<Exercise> {
  const { id } = await params;
  return (await course()).exercises.get(id) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await exerciseAt(props)).title };
}

export default async function Route(props: Props): Promise<ReactNode> {
  const { outline } = await course();
  return <ExercisePage exercise={await exerciseAt(props)} outline={outline} />;
}
