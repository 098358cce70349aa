import { maxBy, sumBy } from "es-toolkit";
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
  isSense,
  statementOf,
  termsOfName,
  type Cue,
  type Term,
} from "./cues";
import { partOfMoment } from "./moments";
import { fitOf, namesOfRole, profileOfRole, type Profile } from "./profile";
import { typesOfRole, type Role, type RoleType } from "./role";
import { OPPOSITE_SENSES } from "./vocabulary";

export type Match<Played extends Role = Role> = {
  role: Played;
  /** None where the role is left out, and two where a date and a time share it. */
  parameters: Parameter[];
  /** No word points to the role. The parameter only has its type and is left over. */
  isGuess: boolean;
};

/** Whether the schema is of the sort that a role's type calls for. */
function looksLike(parameter: Parameter, type: RoleType): boolean {
  const kind = temporalKind(parameter);
  switch (type) {
    case "date":
    case "date-time":
      return kind === "moment";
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
type Wanted = { role: Role; names: Profile; profile: Profile };

/** These say in what form a thing is given, and leave open which thing: `order_id`, `city_name`. */
const FORMS = (["id", "name", "kind", "new", "text"] as const).map(cueOf);

/** From -1, for a name about something else, to 1, for a name made of the role's words. */
function nameFit(terms: Term[], { names, profile }: Wanted, shared: Set<Cue>): number {
  const fits = terms.flatMap((term, index) => {
    const isLast = index === terms.length - 1;
    if (names.has(term.root)) return 1;
    if (term.senses.some((sense) => names.has(sense))) return 0.6;
    if (shared.has(term.root) || !carriesMeaning(term)) return [];
    if (profile.has(term.root) || term.senses.some((sense) => profile.has(sense))) return 0.3;
    if (term.senses.length === 0) return isLast ? -0.3 : -0.2;
    return term.senses.some((sense) => FORMS.includes(sense)) ? -0.4 : isLast ? -1 : -0.4;
  });
  return fits.length > 0 ? sumBy(fits, (fit) => fit) / fits.length : 0;
}

/** An end is no start, and the old plan is not the new one, however alike they are otherwise. */
function isOpposite(parameter: Parameter, { role, names }: Wanted): boolean {
  const named = cuesOf(termsOfName(parameter.path));
  const said = cuesOf(statementOf(parameter.description).opening);
  const wanted = cuesOf(termsOfName(`${role.role} ${role.model?.name ?? ""}`));
  const isOwnWord = (cue: Cue): boolean =>
    !isSense(cue) &&
    role.words.some(
      (word) => termsOfName(word)[0]?.root === cue && !termsOfName(word)[0]?.senses.length,
    );
  return OPPOSITE_SENSES.flatMap((pair) => [pair, pair.toReversed()]).some((pair) => {
    const [own, other] = pair.map(cueOf) as [Cue, Cue];
    if (!wanted.includes(own) || names.has(other) || named.includes(own)) return false;
    if (named.includes(other)) return own === cueOf("new") || ![...named, ...said].some(isOwnWord);
    return (
      own !== cueOf("new") &&
      said.includes(other) &&
      !said.includes(own) &&
      ![...named, ...said].some(isOwnWord)
    );
  });
}

const LEAST_SCORE = { required: 2, optional: 3 };
const GUESS = 0.5;

function candidateFor(parameter: Parameter, wanted: Wanted, shared: Set<Cue>): Candidate[] {
  const { role, profile } = wanted;
  if (isOpposite(parameter, wanted)) return [];
  const byName = nameFit(termsOfName(parameter.name), wanted, shared);
  const byWords = Math.min(fitOf(parameter.description, profile) / 3, 2);
  const isAlike = typesOfRole(role).some((type) => looksLike(parameter, type));
  const isForOneItem = parameter.parent?.types.includes("array") ?? false;
  const score =
    5 * byName +
    byWords +
    (isAlike ? 1 : -1) +
    (parameter.isRequired === role.required ? 0.25 : 0) -
    (isForOneItem ? 3 : parameter.parent ? 0.5 : 0);
  if (score >= LEAST_SCORE[role.required ? "required" : "optional"])
    return [{ parameter, score, isGuess: false }];
  const isLeftOver = role.required && parameter.isRequired && isAlike && byName >= -0.3;
  return isLeftOver ? [{ parameter, score: GUESS + score / 100, isGuess: byWords < 1 }] : [];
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
    const wanted = { role, names: namesOfRole(role), profile: profileOfRole(role) };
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
