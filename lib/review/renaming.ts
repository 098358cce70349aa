/** Tells a tool that a revision renamed from one that it removed. */
import { intersection, isEqual, isSubset, maxBy, union } from "es-toolkit";
import { contentStems, spaced } from "../checker/prose/words";
import { parametersOf } from "../checker/schema/parameters";
import type { Tool } from "../checker/tool";
import { actionsIn, termsIn } from "./actions";
import type { Outline } from "./outline";

/** What a tool can be known by. */
export type ToolSummary = { name: string; description: string; parameters: string[] };

export function summariesOf({ tools, fields }: Outline): ToolSummary[] {
  return tools.map((name) => {
    const own = fields.filter(({ tool }) => tool === name);
    return {
      name,
      description: own.find(({ kind }) => kind === "description")?.text ?? "",
      parameters: own.filter(({ kind }) => kind === "parameter").map(({ path }) => path),
    };
  });
}

function summaryOf(tool: Tool): ToolSummary {
  const { name, description } = tool;
  return { name, description, parameters: parametersOf(tool).map(({ path }) => path) };
}

/** From 0 to 1. */
function overlap(some: string[], others: string[]): number {
  return intersection([...new Set(some)], others).length / (union(some, others).length || 1);
}

const wordsShared = (one: string, other: string): number =>
  overlap(contentStems(spaced(one)), contentStems(spaced(other)));

/** `get_event` and `delete_event` take the same parameters. Only its description can say that the name was wrong. */
function doDifferentThings(before: ToolSummary, after: ToolSummary): boolean {
  const [was, is] = [actionsIn(before.name), actionsIn(after.name)];
  const namesDiffer = was.length > 0 && is.length > 0 && intersection(was, is).length === 0;
  return namesDiffer && wordsShared(before.description, after.description) < 1;
}

/** Its name has only gained or lost words, or taken a synonym, and it has kept its parameters. */
function isRefined(before: ToolSummary, after: ToolSummary): boolean {
  const [was, is] = [termsIn(before.name), termsIn(after.name)];
  return (isSubset(was, is) || isSubset(is, was)) && isSubset(after.parameters, before.parameters);
}

/** From 0 to 3. A noun that two names share does not count, since different tools act on one thing. */
function likeness(before: ToolSummary, after: ToolSummary): number {
  if (doDifferentThings(before, after)) return 0;
  if (isEqual({ ...before, name: after.name }, after)) return 3;
  const forName = isRefined(before, after) ? 1 : 0;
  // Many tools take the same single id, so one parameter in common says little.
  const weight = Math.min(before.parameters.length, 2) / 2;
  return (
    forName +
    weight * overlap(before.parameters, after.parameters) +
    wordsShared(before.description, after.description)
  );
}

/** The same parameters reach it, and so does the same description or a refined name. */
const ALIKE = 0.9;

/** The name that a tool has after one revision. One that was removed keeps its own. */
function nameAfter(name: string, before: ToolSummary[], after: ToolSummary[]): string {
  const missingFrom = (others: ToolSummary[]) => (tool: ToolSummary) =>
    !others.some((other) => other.name === tool.name);
  const [gone, added] = [before.filter(missingFrom(after)), after.filter(missingFrom(before))];
  const old = gone.find((tool) => tool.name === name);
  const heir = old && maxBy(added, (tool) => likeness(old, tool));
  if (!old || !heir || doDifferentThings(old, heir)) return name;

  const score = likeness(old, heir);
  // A lone tool is often rewritten from top to bottom, so any likeness will do.
  if (before.length === 1 && after.length === 1) {
    const wasOnlyAName = old.parameters.length === 0 && old.description === "";
    return score + wordsShared(name, heir.name) > 0 || wasOnlyAName ? heir.name : name;
  }
  const hasRival =
    gone.some((tool) => tool !== old && likeness(tool, heir) >= score) ||
    added.some((tool) => tool !== heir && likeness(old, tool) >= score);
  return score >= ALIKE && !hasRival ? heir.name : name;
}

/** The name that a tool of one of these versions has in the last of them. They are oldest first. */
export function latestName(name: string, outlines: Outline[]): string {
  let known = name;
  for (const [index, after] of outlines.entries()) {
    const before = outlines[index - 1];
    if (before && !after.tools.includes(known))
      known = nameAfter(known, summariesOf(before), summariesOf(after));
  }
  return known;
}

/** The one of `tools` that had this name in the version that they were revised from. */
export function revisedTool(tools: Tool[], name: string, before: ToolSummary[]): Tool | undefined {
  const named = (sought: string): Tool | undefined => tools.find((tool) => tool.name === sought);
  return named(name) ?? named(nameAfter(name, before, tools.map(summaryOf)));
}
