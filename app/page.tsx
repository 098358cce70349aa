import type { ReactNode } from "react";
import { Home } from "@/components/home/Home";
import { course } from "@/lib/catalogue/content/course";

export default async function HomePage(): Promise<ReactNode> {
  const { outline } = await course();
  return <Home outline={outline} />;
}
