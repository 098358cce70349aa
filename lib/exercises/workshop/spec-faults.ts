import { z } from "zod";
import { code, listOf } from "../../checker/wording";
import { CHECKS } from "./steps";

type Fault = { path: PropertyKey[]; message: string };

const MOST = { tools: 10, neighbours: 50, parameters: 30, words: 200, steps: 20, lines: 30 };

const text = z.string().trim().catch("");
const list = z.array(z.unknown()).catch([]);

/** An item that is no group of fields is read as an empty one, and keeps its place in the list. */
function groups<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>[]> {
  const group = z.object(shape);
  return z.array(group.catch(group.parse({}))).catch([]);
}

const job = { verbs: list, things: list, requests: list, returns: list };

/** A workshop whose fields may be at fault, so that these faults are found along with those. */
const sketch = z.object({
  tools: groups({ ...job, parameters: groups({ role: text, words: list }) }),
  neighbours: groups({ ...job, name: text }),
  steps: groups({ lines: groups({ id: text, role: text, checks: list }) }),
  mostTokens: z.unknown().optional(),
});
type Sketch = z.output<typeof sketch>;

function tooMany(path: PropertyKey[], items: unknown[], most: number): Fault[] {
  if (items.length <= most) return [];
  return [{ path, message: `has ${items.length} items, which is over the limit of ${most}.` }];
}

function countFaults({ tools, neighbours, steps }: Sketch): Fault[] {
  const wordsOf = (at: PropertyKey[], each: Record<keyof typeof job, unknown[]>): Fault[] =>
    (Object.keys(job) as (keyof typeof job)[]).flatMap((field) =>
      tooMany([...at, field], each[field], MOST.words),
    );
  return [
    ...tooMany(["tools"], tools, MOST.tools),
    ...tooMany(["neighbours"], neighbours, MOST.neighbours),
    ...tooMany(["steps"], steps, MOST.steps),
    ...steps.flatMap(({ lines }, index) => tooMany(["steps", index, "lines"], lines, MOST.lines)),
    ...neighbours.flatMap((neighbour, index) => wordsOf(["neighbours", index], neighbour)),
    ...tools.flatMap((tool, index) => [
      ...wordsOf(["tools", index], tool),
      ...tooMany(["tools", index, "parameters"], tool.parameters, MOST.parameters),
      ...tool.parameters.flatMap(({ words }, role) =>
        tooMany(["tools", index, "parameters", role, "words"], words, MOST.words),
      ),
    ]),
  ];
}

function repeats(named: [path: PropertyKey[], name: string][], among: string): Fault[] {
  const seen = new Set<string>();
  return named.flatMap(([path, name]) => {
    const isRepeat = name !== "" && seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return isRepeat ? [{ path, message: `${code(name)} is used twice among ${among}.` }] : [];
  });
}

function nameFaults({ tools, neighbours }: Sketch): Fault[] {
  return [
    ...tools.flatMap(({ parameters }, tool) =>
      repeats(
        parameters.map(({ role }, index) => [["tools", tool, "parameters", index, "role"], role]),
        "this tool's roles",
      ),
    ),
    ...repeats(
      neighbours.map(({ name }, index) => [["neighbours", index, "name"], name]),
      "the neighbours",
    ),
  ];
}

function lineFaults({ tools, steps, mostTokens }: Sketch): Fault[] {
  const roles = new Set(tools.flatMap(({ parameters }) => parameters.map(({ role }) => role)));
  const lines = steps.flatMap((step, index) =>
    step.lines.map((line, within) => ({ ...line, at: ["steps", index, "lines", within] })),
  );
  const faults = lines.flatMap(({ id, role, checks, at }): Fault[] => {
    if (role && !roles.has(role))
      return [{ path: [...at, "role"], message: `no tool has the role ${code(role)}.` }];
    const isOwnCheck = id !== "" && !role && checks.length === 0;
    if (isOwnCheck && !CHECKS.some((check) => check === id)) {
      const message = `${code(id)} names no check. Give the line \`checks\` or a \`role\`, or use the id ${listOf(CHECKS.map(code), "or")}.`;
      return [{ path: [...at, "id"], message }];
    }
    if ((isOwnCheck ? [id] : checks).includes("size") && mostTokens === undefined)
      return [{ path: at, message: "checks the size, so the file needs `mostTokens`." }];
    return [];
  });
  const ids = repeats(
    lines.map(({ id, at }) => [[...at, "id"], id]),
    "the lines",
  );
  return [...faults, ...ids];
}

/** The faults that lie between a workshop's fields, and lists that are too long. */
export function faultsAcrossFields(workshop: unknown): Fault[] {
  const { data } = sketch.safeParse(workshop);
  return data ? [countFaults, nameFaults, lineFaults].flatMap((find) => find(data)) : [];
}
