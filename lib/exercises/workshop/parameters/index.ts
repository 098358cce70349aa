import { mapValues, uniq, uniqBy } from "es-toolkit";
import { isWithin } from "../../../checker/json";
import type { Parameter } from "../../../checker/schema/parameters";
import { code, count, listOf, quote } from "../../../checker/wording";
import {
  DESCRIPTION_RULES,
  MISMATCH_RULES,
  TYPE_RULES,
  verdictsFrom,
} from "../../definition/inspect";
import { fail, worstOf, type ShownCall, type Verdict } from "../../result";
import type { Entry } from "../entries";
import { absurdCalls } from "./absurd-calls";
import { designOf, nameOfRole, pathsOf, playersOf, type Design, type Fault } from "./design";
import { enumFaults } from "./enums";
import { countOf, presenceFaults } from "./presence";
import { isAlwaysGiven, requiredFaults } from "./required";
import { refusedOwnExamples, trialFaults } from "./trials";
import { typeFaults } from "./types";
import { judgeWording } from "./wording";

type Check = "parameters" | "types" | "parameter-descriptions" | "required" | "enum" | "consistent";

export type ParameterVerdicts = {
  /** One verdict for each check, over all the tools. `consistent` includes the mismatch rules. */
  checks: Record<Check, Verdict>;
  /** For a line that names a `role`: whether each tool has it, and what its schema allows. */
  roles: Record<string, Verdict>;
  advice: ShownCall[];
};

/** What some rules found, with the words of the parameter where the rule read them. */
function foundBy(rules: string[], { inspection, matches }: Design): Fault[] {
  return verdictsFrom(inspection.findings, rules).map((verdict) => {
    const parameter = inspection.parameters.findLast(({ pointer }) =>
      isWithin(verdict.pointer ?? "", pointer),
    );
    if (!parameter?.description || !verdict.disputable) return verdict;
    const model = matches.find((each) => each.parameters.includes(parameter))?.role.model;
    const shown = verdict.status === "unsure" && model && { model: model.description };
    return { ...verdict, quote: parameter.description, ...shown };
  });
}

function faultsOf(design: Design): Record<Check, Fault[]> {
  const { undescribed, inconsistent } = judgeWording(design);
  const { parameters } = design.inspection;
  const isBlank = parameters.length === 0 && design.matches.length > 0;
  const blank = isBlank ? [fail("There are no parameters to judge yet.")] : [];
  const invalid = foundBy(TYPE_RULES, design);
  return {
    parameters: presenceFaults(design),
    types: [
      ...typeFaults(design),
      ...trialFaults(design),
      ...(invalid.length > 0 ? invalid : blank),
    ],
    "parameter-descriptions": [...blank, ...undescribed, ...foundBy(DESCRIPTION_RULES, design)],
    required: isBlank ? blank : requiredFaults(design),
    enum: [...blank, ...enumFaults(design), ...foundBy(["enum-missing"], design)],
    consistent: [
      ...blank,
      ...inconsistent,
      ...foundBy([...MISMATCH_RULES, "spelling-mixed"], design),
      ...refusedOwnExamples(design),
    ],
  };
}

function mixedNames(designs: Design[]): Fault[] {
  const players = designs.flatMap(playersOf);
  const shared = players.map(({ role }) => role).filter(({ oneName }) => oneName);
  return uniqBy(shared, ({ role }) => role).flatMap((role) => {
    const parameters = players.filter((each) => each.role.role === role.role);
    const ways = (way: (parameter: Parameter) => string): string[] =>
      uniq(parameters.map(({ parameter }) => code(way(parameter))));
    const [names, types] = [ways(({ path }) => path), ways((each) => each.types.join(" or "))];
    if (names.length < 2 && types.length < 2) return [];
    const message =
      names.length > 1
        ? `The tools call ${nameOfRole(role)} ${listOf(names)}. A model that has used one tool will carry its spelling to the next. Use one name.`
        : `The tools give ${nameOfRole(role)} the types ${listOf(types)}. Give it one.`;
    return [{ ...fail(message), role: role.role }];
  });
}

/** What each check found to be so, for a pass to show. */
function evidenceOf(design: Design): Record<Check, string> {
  const { parameters } = design.inspection;
  const played = design.matches.filter((match) => match.parameters.length > 0);
  const players = played.flatMap((match) => match.parameters);
  const roles = played.map((each) => `${nameOfRole(each.role)} in ${pathsOf(each.parameters)}`);
  const typed = players.map((each) => `${code(each.path)} (${each.types.join(" or ")})`);
  const given = pathsOf(parameters.filter(isAlwaysGiven));
  const optional = pathsOf(players.filter((each) => !isAlwaysGiven(each)));
  const closed = pathsOf(parameters.filter(({ choices }) => choices));
  const described = [...players, ...parameters].find(({ description }) => description);
  return {
    parameters: `The tool has ${count(countOf(design), "parameter")}${roles.length > 0 ? `, with ${listOf(roles)}` : ""}.`,
    types: `The schema is valid, and each type fits${typed.length > 0 ? `: ${listOf(typed)}` : ""}.`,
    "parameter-descriptions": `Each description adds to its name${described ? `, as ${quote(described.description)} does for ${code(described.path)}` : ""}.`,
    required: `A call must give ${given || "nothing"}${optional && `, and can do without ${optional}`}.`,
    enum: closed
      ? `An \`enum\` closes the set for ${closed}.`
      : "No parameter has a fixed set of values, so none needs an `enum`.",
    consistent: "The checker finds no parameter whose name, words and constraints disagree.",
  };
}

function roleEvidence(name: string, designs: Design[]): string {
  const players = designs.flatMap(playersOf).filter(({ role }) => role.role === name);
  const [first] = players;
  if (!first) return "It is left out, as it may be.";
  const paths = listOf(uniq(players.map(({ parameter }) => code(parameter.path))));
  const need = first.role.required ? "Every call gives" : "A call may give";
  return `${need} ${nameOfRole(first.role)}, in ${paths}.`;
}

export function judgeAllParameters(entries: Entry[]): ParameterVerdicts {
  const designs = entries.map(designOf);
  const named = (design: Design, message: string): string =>
    designs.length > 1 && design.inspection.tool.name
      ? `${code(design.inspection.tool.name)}: ${message}`
      : message;
  const judged = designs.map((design) => ({
    faults: mapValues(faultsOf(design), (faults) =>
      faults.map((fault) => ({ ...fault, message: named(design, fault.message) })),
    ),
    evidence: mapValues(evidenceOf(design), (message) => named(design, message)),
  }));
  const mixed = mixedNames(designs);
  const verdictOn = (check: Check, more: Fault[] = []): Verdict =>
    worstOf(
      // A rule and a role may both find one fault.
      [
        ...uniqBy(
          judged.flatMap(({ faults }) => faults[check]),
          (fault) =>
            `${fault.status} ${fault.pointer ?? fault.message} ${check === "parameters" && fault.message}`,
        ),
        ...more,
      ],
      judged.map(({ evidence }) => evidence[check]).join("\n"),
    );
  const all = [...judged.flatMap(({ faults }) => Object.values(faults).flat()), ...mixed];
  const roles = entries.flatMap((entry) => entry.roles.map(({ role }) => role));
  return {
    checks: {
      parameters: verdictOn("parameters"),
      types: verdictOn("types"),
      "parameter-descriptions": verdictOn("parameter-descriptions"),
      required: verdictOn("required"),
      enum: verdictOn("enum"),
      consistent: verdictOn("consistent", mixed),
    },
    roles: Object.fromEntries(
      roles.map((name) => [
        name,
        worstOf(
          all.filter(({ role }) => role === name),
          roleEvidence(name, designs),
        ),
      ]),
    ),
    advice: designs.flatMap(absurdCalls),
  };
}
