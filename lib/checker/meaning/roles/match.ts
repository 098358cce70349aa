import { maxBy, mean } from "es-toolkit";
import { temporalKind } from "../../prose/temporal";
import {
  fieldsIn,
  hasFields,
  hasOnlyType,
  isNumeric,
  type Parameter,
} from "../../schema/parameters";
import {
  carriesMeaning,
  cueOf,
  cuesOf,
  statementOf,
  termsOfName,
  type Cue,
  type Term,
} from "./cues";
import { partOfMoment } from "./moments";
import { fitOf, namesOfRole, profileOfRole, widened, type Profile } from "./profile";
import { typesOfRole, type Role, type RoleType } from "./role";
import { OPPOSITE_SENSES } from "./vocabulary";

export type Match<Played extends Role = Role> = {
  role: Played;
  /** None where the role is left out, and two where a date and a time share it. */
  parameters: Parameter[];
  /** None of the role's own words points to it. It has the right type or sense, and is left over. */
  isGuess: boolean;
};

/** Whether the schema is of the sort that a role's type calls for. */
function looksLike(parameter: Parameter, type: RoleType): boolean {
  const kind = temporalKind(parameter);
  switch (type) {
    case "date":
    case "date-time":
      return kind === "moment" && !isNumeric(parameter);
    case "duration":
      return kind === "length";
    case "enum":
      return parameter.choices !== undefined;
    case "integer":
    case "number":
      return isNumeric(parameter) && kind !== "moment";
    case "string":
      return parameter.types.includes("string") && !kind && !parameter.choices;
    default:
      return parameter.types.includes(type);
  }
}

type Candidate = { parameter: Parameter; score: number; isGuess: boolean };
type Wanted = { role: Role; names: Profile; profile: Profile; wide: Profile };

/** These say in what form a thing is given, and leave open which thing: `order_id`, `city_name`. */
const FORMS = (["id", "name", "kind", "new", "text"] as const).map(cueOf);

const isShortFor = ({ word }: Term, root: Cue): boolean => word.length > 3 && root.startsWith(word);

/** From -1, for a name about something else, to 1, for a name made of the role's words. */
function nameFit(terms: Term[], { names, wide }: Wanted, shared: Set<Cue>): number {
  const fits = terms.flatMap((term, index) => {
    const cues = cuesOf([term]);
    if (names.has(term.root)) return Math.max(names.get(term.root) ?? 0, 0.8);
    if (cues.some((cue) => (names.get(cue) ?? 0) > 0.5)) return 0.6;
    if (shared.has(term.root) || !carriesMeaning(term)) return [];
    if (cues.some((cue) => wide.has(cue))) return 0.2;
    if (term.senses.length === 0)
      return [...names.keys()].some((root) => isShortFor(term, root)) ? 0.6 : 0;
    const isForm = term.senses.some((sense) => FORMS.includes(sense));
    return isForm || index < terms.length - 1 ? -0.4 : -1;
  });
  return fits.length > 0 ? mean(fits) : 0;
}

/** An end is no start, and the old plan is not the new one, however alike they are otherwise. */
function isOpposite(parameter: Parameter, { role, names }: Wanted): boolean {
  const named = termsOfName(parameter.path);
  const said = statementOf(parameter.description).opening;
  const wanted = cuesOf(termsOfName(`${role.role} ${role.model?.name ?? ""}`));
  // "The day on which it starts again" is an end, by the role's own word "again".
  const hasOwnWord = [...named, ...said].some(
    ({ root, senses }) => names.get(root) === 1 && senses.length === 0,
  );
  return OPPOSITE_SENSES.some((pair) => {
    const [own, other] = pair.map(cueOf) as [Cue, Cue];
    const has = (terms: Term[], cue: Cue): boolean => cuesOf(terms).includes(cue);
    if (!wanted.includes(own) || names.has(other) || has(named, own)) return false;
    if (!typesOfRole(role).some(isMomentType)) return has(named, other);
    if (temporalKind(parameter) === "length") return false;
    return !hasOwnWord && (has(named, other) || (has(said, other) && !has(said, own)));
  });
}

const isMomentType = (type: RoleType): boolean => type === "date" || type === "date-time";

/** A name that ends with the role's own counts most, and one that has it anywhere half as much. */
function ownNameFit(terms: Term[], role: Role): number {
  const spelled = (part: Term[]): string => ` ${part.map(({ root }) => root).join(" ")} `;
  const own = [role.role, role.model?.name ?? role.role].map((name) => spelled(termsOfName(name)));
  if (own.some((name) => spelled(terms).endsWith(name))) return 1;
  return own.some((name) => spelled(terms).includes(name)) ? 0.4 : 0;
}

const LEAST_SCORE = 3;

function candidateFor(parameter: Parameter, wanted: Wanted, shared: Set<Cue>): Candidate[] {
  const { role, names, profile } = wanted;
  const terms = termsOfName(parameter.name);
  const isInList = parameter.parent?.types.includes("array") ?? false;
  const byOwnName = ownNameFit(terms, role);
  const isNoMoment = temporalKind(parameter) === "length" && byOwnName < 1;
  if (isNoMoment && typesOfRole(role).every(isMomentType)) return [];
  if (isOpposite(parameter, wanted) || (isInList && role.type === "array")) return [];

  const byName = nameFit(terms, wanted, shared);
  const byWords = Math.min(fitOf(parameter.description, profile) / 2, 3);
  const isAlike = typesOfRole(role).some((type) => looksLike(parameter, type));
  const score =
    6 * byName +
    4 * byOwnName +
    byWords +
    (isAlike ? 1 : -1.5) +
    (parameter.isRequired === role.required ? 0.5 : 0) -
    (isInList ? 4 : parameter.parent ? 0.5 : 0);
  if (role.required) {
    const isLikely = byName >= 0 ? isAlike || byWords > 1 : isAlike && byWords > 2;
    const isSure = score >= LEAST_SCORE && (byName > 0 || parameter.isRequired || byWords > 2);
    if (!isSure && !(parameter.isRequired && isLikely)) return [];
    // A role that must be played has the first claim.
    return [
      {
        parameter,
        score: Math.max(score, 0.1) + (byName > 0 ? 2 : 0),
        isGuess: byName <= 0 && byWords < 0.5,
      },
    ];
  }
  if (score < LEAST_SCORE) return [];
  const hasOwnWord = (part: Term[]): boolean =>
    part.some(({ root }) => names.has(root) && !shared.has(root));
  // `guests_can_edit` and `guest_count` have a word for the guests, and are no list of them.
  const isNamed = hasOwnWord(
    isAlike || parameter.types.includes("string") ? terms : terms.slice(-1),
  );
  const isSaid = hasOwnWord(statementOf(parameter.description).subject) && (isAlike || byName > 0);
  const isGuess = !isNamed && !isSaid;
  return [{ parameter, score: isGuess ? score / 2 : score, isGuess }];
}

const MOST_KEPT = 30;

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
      .slice(0, MOST_KEPT);
  }
  return kept[0]?.picks ?? [];
}

/** An object that holds the whole call, as in `{event: {…}}`. */
export function isWrapper(parameter: Parameter, all: Parameter[]): boolean {
  const outermost = fieldsIn(undefined, all);
  return (
    !parameter.parent &&
    hasOnlyType(parameter, "object") &&
    hasFields(parameter, all) &&
    outermost.length === 1
  );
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
  const candidates = roles.map((role) => {
    const wanted = {
      role,
      wide: widened(profileOfRole(role)),
      names: namesOfRole(role),
      profile: profileOfRole(role),
    };
    return parameters
      .flatMap((parameter) => candidateFor(parameter, wanted, shared))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_KEPT);
  });
  const picks = bestAssignment(candidates);
  const isFree = ({ parameter }: Candidate): boolean =>
    picks.every((pick) => pick?.parameter !== parameter);
  return roles.map((role, index) => {
    const pick = picks[index];
    if (!pick) return { role, parameters: [], isGuess: false };
    const part = role.type === "date-time" ? partOfMoment(pick.parameter) : undefined;
    const others = (candidates[index] ?? []).filter((each) => {
      const other = partOfMoment(each.parameter);
      return (
        part &&
        other &&
        other !== part &&
        isFree(each) &&
        each.parameter.parent === pick.parameter.parent
      );
    });
    const partner = maxBy(others, ({ score }) => score);
    const players = [pick, partner].flatMap((each) => each?.parameter ?? []);
    return {
      role,
      parameters: all.filter((each) => players.includes(each)),
      isGuess: pick.isGuess,
    };
  });
}
