import { rootsOf } from "./roots";

/** The entries of a comma-separated list. */
export const listed = (list: string): string[] => list.split(",").map((entry) => entry.trim());

/** In "give the money back" and "call it off" these stand apart from their verb. */
const PARTICLES = new Set(rootsOf("back on off up down out away aside"));
const WIDEST_GAP = 4;

type Match<Value> = { value: Value; places: number[] };

/** Words and phrases, found in a text by their roots. */
export class Phrases<Value> {
  private readonly byFirstRoot = new Map<string, { roots: string[]; value: Value }[]>();

  constructor(private readonly blank: () => Value) {}

  /** The value kept for a phrase, which the caller fills in. */
  entry(roots: string[]): Value {
    const [first = ""] = roots;
    const entries = this.byFirstRoot.get(first) ?? [];
    const found = entries.find((each) => each.roots.join(" ") === roots.join(" "));
    if (found) return found.value;
    const added = { roots, value: this.blank() };
    this.byFirstRoot.set(
      first,
      [...entries, added].sort((a, b) => b.roots.length - a.roots.length),
    );
    return added.value;
  }

  /** The longest phrase that starts at this place. */
  at(text: string[], start: number, { allowsGap = false } = {}): Match<Value> | undefined {
    for (const { roots, value } of this.byFirstRoot.get(text[start] ?? "") ?? []) {
      if (roots.every((root, offset) => text[start + offset] === root))
        return { value, places: roots.map((_root, offset) => start + offset) };
      const [, particle = ""] = roots;
      if (!allowsGap || roots.length !== 2 || !PARTICLES.has(particle)) continue;
      const gap = text.slice(start + 1, start + 2 + WIDEST_GAP).indexOf(particle);
      if (gap >= 0) return { value, places: [start, start + 1 + gap] };
    }
    return undefined;
  }
}
