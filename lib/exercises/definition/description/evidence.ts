import type { Job } from "../../../checker/meaning/brief";
import { requestLike } from "../../../checker/meaning/requests";
import type { Statement } from "../../../checker/meaning/statements";
import { code, listOf, quote } from "../../../checker/wording";
import type { Status, Verdict } from "../../result";

/** A verdict on one statement. The message goes on from its sentence. */
export function about(statement: Statement, status: Status, message: string): Verdict {
  return {
    status,
    message: `${quote(statement.sentence)} ${message}`,
    quote: statement.sentence,
    ...(status === "pass" ? {} : { disputable: true }),
  };
}

export const missing = (message: string): Verdict => ({
  status: "fail",
  message,
  disputable: true,
});

/** The first verdict with the first of these statuses that any has. */
export function firstOf(
  verdicts: (Verdict | undefined)[],
  ...statuses: Status[]
): Verdict | undefined {
  return statuses
    .map((status) => verdicts.find((verdict) => verdict?.status === status))
    .find(Boolean);
}

/** As in “Cancel Friday's lunch.” */
export const requestFor = (job: Job, statement?: Statement): string =>
  quote(requestLike(statement?.terms ?? [], job) ?? job.does);

export const toolFor = (job: Job): string =>
  job.name ? code(job.name) : `the tool that ${job.does}`;

const MOST_NAMED = 3;

/** As in “weather” and “umbrella”. */
export const foreignWords = ({ aim }: Statement): string =>
  listOf([...new Set(aim.foreign.map(({ text }) => quote(text)))].slice(0, MOST_NAMED)) ||
  "other things";
