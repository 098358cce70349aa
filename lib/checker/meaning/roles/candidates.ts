import { mean } from "es-toolkit";
import { temporalKind } from "../../prose/temporal";
import { anyOf, spaced } from "../../prose/words";
import { hasOnlyType, isNumeric, type Parameter } from "../../schema/parameters";
import {
  carriesMeaning,
  cueOf,
  cuesOf,
  namesSense,
  statementOf,
  termsOfName,
  type Cue,
  type Term,
} from "./cues";
import { fitOf, hasSort, namesOfRole, profileOfRole, widened, type Profile } from "./profile";
import { typesOfRole, type Role, type RoleType } from "./role";
import { OPPOSITE_SENSES } from "./vocabulary";

/** `number_of_guests` is a count, and `store_number` an id. */
const isNamedAsId = ({ name }: Parameter): boolean =>
  termsOfName(name).at(-1)?.senses.includes(cueOf("id")) ?? false;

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
      if (kind || parameter.choices) return false;
      return parameter.types.includes("string") || (isNumeric(parameter) && isNamedAsId(parameter));
    default:
      return parameter.types.includes(type);
  }
}

export type Candidate = { parameter: Parameter; score: number; isGuess: boolean };

/** What the roles of one tool have in common. */
type Setting = {
  /** Roots that tell no parameter from another. */
  shared: Set<Cue>;
  roles: Role[];
};
type Wanted = Setting & { role: Role; names: Profile; profile: Profile; wide: Profile };

/** These say in what form a thing is given, and leave open which thing: `order_id`, `city_name`. */
const FORMS = (["id", "name", "kind", "new", "target", "text"] as const).map(cueOf);
const ADDRESSES = (["email", "phone", "link"] as const).map(cueOf);

const isShortFor = ({ word }: Term, root: Cue): boolean => word.length > 2 && root.startsWith(word);

/** From -1, for a name about something else, to 1, for a name made of the role's words. */
function nameFit(terms: Term[], { names, wide, shared }: Wanted): number {
  const fits = terms.flatMap((term, index) => {
    const cues = cuesOf([term]);
    if (names.has(term.root)) return Math.max(names.get(term.root) ?? 0, 0.8);
    if (cues.some((cue) => (names.get(cue) ?? 0) > 0.5)) return 0.6;
    if (shared.has(term.root) || !carriesMeaning(term)) return [];
    if (cues.some((cue) => wide.has(cue))) return 0.2;
    if (term.senses.length === 0)
      return [...names.keys()].some((root) => isShortFor(term, root)) ? 0.6 : 0;
    const isForm = term.senses.some(
      (sense) => FORMS.includes(sense) || (index > 0 && ADDRESSES.includes(sense)),
    );
    return isForm || index < terms.length - 1 ? -0.4 : -1;
  });
  return fits.length > 0 ? mean(fits) : 0;
}

/** `from_date` is a start, and `to_date` an end. */
const PREPOSITIONS: Record<Cue, Cue> = { [cueOf("start")]: "from", [cueOf("end")]: "to" };

const DIRECTIONS = (["source", "target"] as const).map(cueOf);

const OPPOSITES = OPPOSITE_SENSES.map((pair) => pair.map(cueOf) as [own: Cue, other: Cue]);

/** An end is no start, and the old plan is not the new one, however alike they are otherwise. */
function isOpposite(parameter: Parameter, { role, names, roles }: Wanted): boolean {
  const wanted = cuesOf(termsOfName(`${role.role} ${role.model?.name ?? ""}`));
  const opposites = OPPOSITES.filter(([own, other]) => wanted.includes(own) && !names.has(other));
  if (opposites.length === 0) return false;
  const named = termsOfName(parameter.path);
  const said = statementOf(parameter.description).opening;
  // "The day on which it starts again" is an end, by the role's own word "again".
  const isOwn = [...named, ...said].some(
    ({ root, senses }) => names.get(root) === 1 && senses.length === 0,
  );
  return opposites.some(([own, other]) => {
    const isMoment = typesOfRole(role).some(isMomentType);
    const has = (terms: Term[], cue: Cue): boolean => cuesOf(terms).includes(cue);
    if (has(named, own)) return false;
    // A letter that was received is the source of its answer, so a direction needs both its ends.
    const isLoneDirection =
      DIRECTIONS.includes(own) &&
      !roles.some((each) => each.type === role.type && namesOfRole(each).has(other));
    if (!isMoment) return has(named, other) && !isLoneDirection;
    if (temporalKind(parameter) === "length") return false;
    return (
      !isOwn &&
      (has(named, other) ||
        has(named, PREPOSITIONS[other] ?? other) ||
        (has(said, other) && !has(said, own)))
    );
  });
}

const isMomentType = (type: RoleType): boolean => type === "date" || type === "date-time";

/** A name that ends with the role's own counts most, and one that has it anywhere half as much. */
function ownNameFit(terms: Term[], role: Role): number {
  const spelled = (part: Term[]): string => ` ${part.map(({ root }) => root).join(" ")} `;
  const own = [role.role, role.model?.name ?? role.role].map((name) => spelled(termsOfName(name)));
  const joined = spelled(termsOfName(terms.map(({ word }) => word).join("")));
  if (own.some((name) => spelled(terms).endsWith(name) || joined === name)) return 1;
  return own.some((name) => spelled(terms).includes(name)) ? 0.4 : 0;
}

const MIN_SCORE = 3;
const LAST_RESORT = 0.05;

const isDemanded = ({ isRequired, isNullable }: Parameter): boolean => isRequired && !isNullable;

/** What speaks for one parameter in one role. */
type Evidence = {
  byName: number;
  byWords: number;
  /** The subject of its description has one of the role's own words. */
  isSaid: boolean;
  /** Its schema is of the role's type. */
  isAlike: boolean;
  score: number;
};

const hasOwnWord = (terms: Term[], { names, shared }: Wanted): boolean =>
  terms.some(({ root }) => names.has(root) && !shared.has(root));

function evidenceFor(parameter: Parameter, wanted: Wanted): Evidence {
  const { role, profile } = wanted;
  const terms = termsOfName(parameter.name);
  const isAlike = typesOfRole(role).some((type) => looksLike(parameter, type));
  const { subject } = statementOf(parameter.description);
  const isSaid = hasOwnWord(subject, wanted);
  // A name can be taken in many senses, and a description that opens with the role's name settles which.
  const isDeclared = isAlike && ownNameFit(subject, role) > 0;
  const byName = Math.max(nameFit(terms, wanted), isDeclared ? 0.2 : -1);
  const byWords = Math.min(fitOf(parameter.description, profile) / 2, 3);
  const score =
    6 * byName +
    4 * ownNameFit(terms, role) +
    byWords +
    (isAlike ? 1 : -1.5) +
    (isDemanded(parameter) === role.required ? 0.5 : 0) -
    (isInList(parameter) ? 4 : parameter.parent ? 0.5 : 0);
  return { byName, byWords, isSaid, isAlike, score };
}

const isInList = ({ parent }: Parameter): boolean => parent?.types.includes("array") ?? false;

/** Whether its name or description points to the role by more than the words for any date or length. */
function isToldApart({ name, description }: Parameter, { names, shared }: Wanted): boolean {
  return [...termsOfName(name), ...statementOf(description).terms]
    .filter((term) => !shared.has(term.root) && term.senses.join() !== cueOf("moment"))
    .some((term) => cuesOf([term]).some((cue) => cue !== cueOf("moment") && names.has(cue)));
}

const DATES_THE_CALL = anyOf(
  "^(?:date (?:of )?)?(?:request|submission|submitted|creation|created|todays?|current)(?: date| day| time| at| on)?$",
);

function isRuledOut(parameter: Parameter, wanted: Wanted): boolean {
  const { role } = wanted;
  const isLengthForMoment =
    temporalKind(parameter) === "length" &&
    typesOfRole(role).every(isMomentType) &&
    ownNameFit(termsOfName(parameter.name), role) < 1;
  const isPartForWhole =
    (role.type === "array" && isInList(parameter)) ||
    (role.type === "object" && parameter.parent !== undefined && isNumeric(parameter));
  const isDateOfCall =
    isMomentType(role.type) &&
    DATES_THE_CALL.test(spaced(parameter.name)) &&
    !isToldApart(parameter, wanted);
  return isLengthForMoment || isPartForWhole || isDateOfCall || isOpposite(parameter, wanted);
}

/** Some parameter is meant to play it, so a required one that is left over will do. */
function forRequiredRole(parameter: Parameter, wanted: Wanted, evidence: Evidence): Candidate[] {
  const { role } = wanted;
  const { byName, byWords, isAlike, score } = evidence;
  const isShown = score >= MIN_SCORE && (byName >= 0.3 || byWords > 2);
  // One word for a role may have a stray sense, as "zone" has for a room.
  const isAboutOther =
    hasSort(namesOfRole({ ...role, words: [], model: undefined })) &&
    !(role.type === "enum" && isAlike) &&
    byName < -0.5 &&
    byWords < 1.5;
  const isLeftOver =
    parameter.isRequired && !isAboutOther && (isAlike || byWords > 1 || byName > 0);
  // An optional switch such as `tell_member` only speaks of the member.
  const isAside =
    !isDemanded(parameter) && !isAlike && (hasOnlyType(parameter, "boolean") || byName <= 0);
  if (isAside || (!isShown && !isLeftOver)) return [];
  // A date, an enum or a measure is told by its type, as one string or whole number among others is not.
  const isToldByType =
    isAlike &&
    role.type !== "string" &&
    (role.type !== "number" || parameter.types.includes("number"));
  // A lone date is readily taken for a start, but an end has to be called one.
  const isUnsaidEnd =
    isMomentType(role.type) && namesSense(role.role, "end") && !isToldApart(parameter, wanted);
  const isGuess = isUnsaidEnd || (byName <= 0 && byWords < 0.5 && !isToldByType);
  // It has the first claim on a parameter that an optional role also fits.
  const claim = byName > 0 ? 2 : 0;
  // An optional `previous_owner` is an extra, if a required parameter is there to be the owner.
  if (!isDemanded(parameter) && byName < 0.8) return [{ parameter, score: LAST_RESORT, isGuess }];
  return [{ parameter, score: Math.max(score, 0.1) + claim, isGuess }];
}

function forOptionalRole(parameter: Parameter, wanted: Wanted, evidence: Evidence): Candidate[] {
  const { byName, isSaid, isAlike, score } = evidence;
  // A required `hour` beside a `day` is no number of hours.
  const isNeededMoment =
    wanted.role.type === "duration" && parameter.isRequired && temporalKind(parameter) === "moment";
  if (score < MIN_SCORE || isNeededMoment) return [];
  const terms = termsOfName(parameter.name);
  // `guests_can_edit` and `guest_count` have a word for the guests, and are no list of them.
  const isNamed = hasOwnWord(
    isAlike || parameter.types.includes("string") ? terms : terms.slice(-1),
    wanted,
  );
  const isGuess = !isNamed && !(isSaid && (isAlike || byName > 0));
  return [{ parameter, score: isGuess ? score / 2 : score, isGuess }];
}

/** Beside a required `dock`, an optional `return_station` is another station than the one that is needed. */
function withoutNamesakes(candidates: Candidate[], wanted: Wanted): Candidate[] {
  const isTaken =
    wanted.role.required &&
    candidates.some(({ parameter }) => {
      if (!isDemanded(parameter) || parameter.parent) return false;
      const { byName, isSaid, isAlike } = evidenceFor(parameter, wanted);
      return isAlike && isSaid && byName >= 0.3;
    });
  if (!isTaken) return candidates;
  const isQualified = ({ name }: Parameter): boolean =>
    termsOfName(name).some(
      (term) =>
        !wanted.shared.has(term.root) && !cuesOf([term]).some((cue) => wanted.wide.has(cue)),
    );
  return candidates.filter(({ parameter }) => isDemanded(parameter) || !isQualified(parameter));
}

/** The parameters that could play a role, the likeliest first. */
export function candidatesFor(role: Role, parameters: Parameter[], setting: Setting): Candidate[] {
  const profile = profileOfRole(role);
  const wanted = { ...setting, role, names: namesOfRole(role), profile, wide: widened(profile) };
  const candidateOf = role.required ? forRequiredRole : forOptionalRole;
  const candidates = parameters
    .filter((parameter) => !isRuledOut(parameter, wanted))
    .flatMap((parameter) => candidateOf(parameter, wanted, evidenceFor(parameter, wanted)));
  return withoutNamesakes(candidates, wanted).sort((a, b) => b.score - a.score);
}
