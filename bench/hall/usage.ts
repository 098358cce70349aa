/** What the servers have used, as Linux reports it. Elsewhere each figure is NaN. */
import { readFileSync } from "node:fs";
import { sumBy } from "es-toolkit";
import type { TestClass } from "./test-class";

const MS_PER_TICK = 10;

/** For each server, since it began. */
export function peakMegabytes({ servers }: TestClass): number[] {
  return servers.map(({ pid }) => {
    if (process.platform !== "linux") return NaN;
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    return Math.round((Number(kilobytes) * 1024) / 1e6);
  });
}

function msIn(statFile: string): number {
  if (process.platform !== "linux") return NaN;
  const fields = readFileSync(statFile, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  const [userTicks, systemTicks] = fields.slice(11, 13).map(Number) as [number, number];
  return (userTicks + systemTicks) * MS_PER_TICK;
}

/** `mainThreads` is a part of `servers`. `load` is the benchmark's own. */
export type ProcessorMs = Record<"servers" | "mainThreads" | "load", number>;

export function processorMs({ servers }: TestClass): ProcessorMs {
  return {
    servers: sumBy(servers, ({ pid }) => msIn(`/proc/${pid}/stat`)),
    mainThreads: sumBy(servers, ({ pid }) => msIn(`/proc/${pid}/task/${pid}/stat`)),
    load: msIn("/proc/self/stat"),
  };
}
