import {
  typesOfRole,
  wordingFaults,
  type RoleType,
  type WordingFault,
} from "../../../checker/meaning/roles";
import type { Finding } from "../../../checker/finding";
import { isOtherLanguage } from "../../../checker/prose/language";
import { temporalKind, type TemporalKind } from "../../../checker/prose/temporal";
import { isFormatGiven, lackOfFormat } from "../../../checker/rules/parameter-format-missing";
import { descriptionPointer, hasOnlyType } from "../../../checker/schema/parameters";
import { listOf } from "../../../checker/wording";
import { fail } from "../../result";
import {
  disputable,
  modelFor,
  nameOfRole,
  pathsOf,
  parametersWithRoles,
  quoteOf,
  type Design,
  type Fault,
} from "./design";

/** Words about something else leave the parameter undescribed, and disagree with its name too. */
const UNDESCRIBED: WordingFault["kind"][] = ["misplaced", "foreign", "empty", "pasted"];
const INCONSISTENT: WordingFault["kind"][] = ["misplaced", "pasted", "foreign", "contradictory"];

const KIND_OF_TYPE: Partial<Record<RoleType, TemporalKind>> = {
  date: "moment",
  "date-time": "moment",
  duration: "length",
};

/** A date or a length of time that only its role shows to be one. */
function unformatted(design: Design): Fault[] {
  return parametersWithRoles(design).flatMap(({ role, parameter }) => {
    const kind = KIND_OF_TYPE[role.type];
    if (!kind || temporalKind(parameter) || hasOnlyType(parameter, "boolean")) return [];
    const kinds = typesOfRole(role).flatMap((type) => KIND_OF_TYPE[type] ?? []);
    if (kinds.some((each) => isFormatGiven(parameter, each, design.inspection))) return [];
    const verdict = fail(lackOfFormat(parameter, kind));
    return disputable({
      ...verdict,
      pointer: descriptionPointer(parameter),
      quote: quoteOf(parameter),
    });
  });
}

/** A rule has only the name to tell it that `pay_from` is a date. The role knows better. */
export function findingsThatHold(design: Design): Finding[] {
  const timeless = parametersWithRoles(design)
    .filter(({ role: { type, model } }) => !KIND_OF_TYPE[type] && model && !temporalKind(model))
    .map(({ parameter }) => descriptionPointer(parameter));
  return design.inspection.findings.filter(
    ({ rule, pointer }) => rule !== "parameter-format-missing" || !timeless.includes(pointer),
  );
}

/** What a call must give has nothing in common with what the job needs, as in a renamed copy of another tool. */
export function borrowedSchema({ matches, inspection }: Design): Fault[] {
  const needed = matches.filter(({ role }) => role.required);
  const demanded = inspection.parameters.filter(({ isRequired }) => isRequired);
  const isAnyPlayed = needed.some(({ parameters }) => parameters.length > 0);
  if (needed.length < 2 || isAnyPlayed || demanded.length === 0) return [];
  const roles = listOf(needed.map(({ role }) => nameOfRole(role)));
  const message = `The job needs ${roles}, but the schema demands ${pathsOf(demanded.slice(0, 3))}. These parameters belong to some other tool.`;
  return [disputable({ ...fail(message), pointer: inspection.tool.pointers.schema })];
}

export function judgeWording(design: Design): { undescribed: Fault[]; inconsistent: Fault[] } {
  const { inspection, matches, extras, world } = design;
  const isEnglish = !isOtherLanguage(inspection.tool.description);
  const faults = isEnglish
    ? wordingFaults(inspection.parameters, [...matches, ...extras], world)
    : [];
  const verdictOf = ({ parameter, isSure, message }: WordingFault): Fault => {
    const model = isSure ? undefined : modelFor(parameter, design);
    return {
      status: isSure ? "fail" : "unsure",
      message,
      disputable: true,
      pointer: descriptionPointer(parameter),
      quote: quoteOf(parameter),
      ...(model && { model }),
    };
  };
  return {
    undescribed: [
      ...faults.filter(({ kind }) => UNDESCRIBED.includes(kind)).map(verdictOf),
      ...unformatted(design),
    ],
    // A doubt is raised once.
    inconsistent: faults
      .filter(
        ({ kind, isSure }) =>
          INCONSISTENT.includes(kind) && (isSure || !UNDESCRIBED.includes(kind)),
      )
      .map(verdictOf),
  };
}
