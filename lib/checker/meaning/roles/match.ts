import type { Parameter } from "../../schema/parameters";
import { candidatesFor, type Candidate } from "./candidates";
import { termsOfName } from "./cues";
import { partOfMoment } from "./moments";
import type { Role } from "./role";

export type Match<Played extends Role = Role> = {
  role: Played;
  /** None where the role is left out, and two where a date and a time share it. */
  parameters: Parameter[];
  /** None of the role's own words points to it. It has the right type or sense, and is left over. */
  isGuess: boolean;
};

const MAX_KEPT = 30;

/** The assignment with the best total. Only the best few are carried from one role to the next. */
function bestAssignment(candidates: Candidate[][]): (Candidate | undefined)[] {
  let kept = [{ picks: [] as (Candidate | undefined)[], total: 0 }];
  for (const options of candidates) {
    kept = kept
      .flatMap(({ picks, total }) =>
        [...options, undefined]
          .filter(
            (option) => !option || picks.every((pick) => pick?.parameter !== option.parameter),
          )
          .map((option) => ({ picks: [...picks, option], total: total + (option?.score ?? 0) })),
      )
      .sort((a, b) => b.total - a.total)
      .slice(0, MAX_KEPT);
  }
  return kept[0]?.picks ?? [];
}

function areHalves(a: Parameter, b: Parameter): boolean {
  const parts = [a, b].map(partOfMoment);
  return a.parent === b.parent && parts.includes("day") && parts.includes("clock");
}

/**
 * Gives each role to the parameter that plays it, by names, descriptions and schemas together.
 * `things` name what the whole tool acts on, and so tell no parameter from another.
 */
export function matchRoles<Played extends Role>(
  all: Parameter[],
  roles: Played[],
  things: string[] = [],
): Match<Played>[] {
  const shared = new Set(things.flatMap((thing) => termsOfName(thing).map(({ root }) => root)));
  // Sorted, so that a tie does not fall by the order in which they were written.
  const parameters = all.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const candidates = roles.map((role) =>
    candidatesFor(role, parameters, { shared, roles }).slice(0, MAX_KEPT),
  );
  const picks = bestAssignment(candidates);
  const taken = new Set(picks.map((pick) => pick?.parameter));
  return roles.map((role, index) => {
    const pick = picks[index];
    if (!pick) return { role, parameters: [], isGuess: false };
    const partner = candidates[index]?.find(
      ({ parameter }) =>
        role.type === "date-time" && !taken.has(parameter) && areHalves(parameter, pick.parameter),
    );
    const players = all.filter((each) => each === pick.parameter || each === partner?.parameter);
    return { role, parameters: players, isGuess: pick.isGuess };
  });
}
