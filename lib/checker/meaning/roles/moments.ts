import { normalise } from "../../prose/normalise";
import { temporalKind } from "../../prose/temporal";
import { anyOf, spaced } from "../../prose/words";
import { keywordOf, type Parameter } from "../../schema/parameters";

const DAY = anyOf("date, day, on$, yyyy*, \\d{4}-\\d\\d-\\d\\d\\w*, datetime, timestamp");
const CLOCK = anyOf("time, hour, clock, \\w*hh, \\w*\\d:\\d\\d, datetime, timestamp");

function partIn(text: string): "day" | "clock" | undefined {
  if (DAY.test(text) === CLOCK.test(text)) return undefined;
  return DAY.test(text) ? "day" : "clock";
}

/** Which half of a date and time a parameter holds, if only one. */
export function partOfMoment(parameter: Parameter): "day" | "clock" | undefined {
  if (temporalKind(parameter) !== "moment") return undefined;
  const format = keywordOf(parameter, "format")?.value;
  if (format === "date-time") return undefined;
  if (format === "date" || format === "time") return format === "date" ? "day" : "clock";
  return partIn(spaced(parameter.name)) ?? partIn(normalise(parameter.description));
}
