import { uniq } from "es-toolkit";
import { isOtherLanguage } from "../../prose/language";
import { hasFields, type Parameter } from "../../schema/parameters";
import { listOf, quote } from "../../wording";
import { rootsOf } from "../roots";
import { termsOfName } from "./cues";
import { isEmpty, strangenessOf } from "./foreign";
import type { Match } from "./match";
import { profileOfRole } from "./profile";
import { isInverted } from "./switches";
import { rivalOf, topicsOf, wordsOn, type Topic } from "./topics";

/** What is wrong with the words of a parameter's description. */
export type WordingFault = {
  parameter: Parameter;
  kind: "misplaced" | "pasted" | "foreign" | "empty" | "contradictory";
  /** False where the words cannot be placed, and may yet be right. */
  isSure: boolean;
  message: string;
};

/** Each description is compared with every parameter. */
const MOST_READ = 60;

type Context = { topics: Topic[]; known: Set<string> };

function faultOf(parameter: Parameter, own: Topic, context: Context): WordingFault | undefined {
  const fault = (kind: WordingFault["kind"], found: string, isSure = true): WordingFault => ({
    parameter,
    kind,
    isSure,
    message: `For ${own.label}, ${quote(parameter.description)} ${found}.`,
  });
  if (isInverted(parameter))
    return fault(
      "contradictory",
      "says the opposite of the name. A model that goes by the one does the reverse of the other",
    );
  const rival = rivalOf(own, context.topics);
  if (rival && wordsOn(rival) === wordsOn(own))
    return fault(
      "pasted",
      `is the description of ${rival.label}, so a model may send one value for both`,
    );
  if (rival)
    return fault(
      "misplaced",
      `describes ${rival.label}. A model that believes it puts the wrong value in ${own.label}`,
    );
  if (isEmpty(own))
    return fault(
      "empty",
      "could be said of any parameter, so a model has only the name to go by. Say what the value is, and show one",
    );
  const strangeness = strangenessOf(own, context.known);
  if (!strangeness) return undefined;
  const words = listOf(uniq(strangeness.words).slice(0, 3).map(quote));
  return strangeness.isSure
    ? fault(
        "foreign",
        `speaks of ${words}, which this tool has nothing to do with. A model that believes it sends the wrong kind of value`,
      )
    : fault(
        "foreign",
        `speaks of ${words}, and the checker cannot tell whether that describes it`,
        false,
      );
}

/**
 * Descriptions that are not about their own parameter, with at most one fault for each.
 * `world` is every text that is known to be about this tool.
 */
export function wordingFaults(all: Parameter[], matches: Match[], world: string[]): WordingFault[] {
  const parameters = all.slice(0, MOST_READ);
  const topics = topicsOf(parameters, matches);
  const known = new Set([
    ...world.flatMap(rootsOf),
    ...matches.flatMap(({ role }) => [...profileOfRole(role).keys()]),
    ...parameters.flatMap(({ name }) => termsOfName(name).map(({ root }) => root)),
  ]);
  const faults = topics.flatMap((topic) => {
    const { parameter } = topic;
    if (!parameter?.description || hasFields(parameter, all)) return [];
    if (isOtherLanguage(parameter.description)) return [];
    return faultOf(parameter, topic, { topics, known }) ?? [];
  });
  // One description in unexpected words may be a manner of speaking. Several are another tool's.
  const areSeveral = faults.filter(({ kind }) => kind === "foreign").length > 1;
  return faults.map((fault) => ({ ...fault, isSure: fault.isSure || areSeveral }));
}
