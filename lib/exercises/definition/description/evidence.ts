import type { Job } from "../../../checker/meaning/brief";
import { requestLike } from "../../../checker/meaning/requests";
import type { Statement } from "../../../checker/meaning/statements";
import type { Term } from "../../../checker/meaning/terms";
import { code, listOf, quote } from "../../../checker/wording";
import type { Status, Verdict } from "../../result";

export const PARTS = ["what", "returns", "when", "when-not"] as const;
export type Part = (typeof PARTS)[number];

/** A verdict with the statement that it rests on, if there is one. */
export type Judgement = { verdict: Verdict; statement?: Statement };

/** A judgement of one statement. The message goes on from its sentence. */
export function about(statement: Statement, status: Status, message: string): Judgement {
  const { sentence } = statement;
  const verdict = { status, message: `${quote(sentence)} ${message}`, quote: sentence };
  return { verdict: status === "pass" ? verdict : { ...verdict, disputable: true }, statement };
}

export const missing = (message: string): Judgement => ({
  verdict: { status: "fail", message, disputable: true },
});

export const hasFailed = (judgement: Judgement | undefined): boolean =>
  judgement?.verdict.status === "fail";

/** One statement that says it rightly is enough. */
export function bestOf(judgements: (Judgement | undefined)[]): Judgement | undefined {
  const statuses: Status[] = ["pass", "unsure", "fail"];
  return statuses
    .map((status) => judgements.find((each) => each?.verdict.status === status))
    .find(Boolean);
}

/** As in “Cancel Friday's lunch.” */
export const requestFor = (job: Job, statement?: Statement): string =>
  quote(requestLike(statement?.terms ?? [], job) ?? job.does);

export const toolFor = (job: Job): string =>
  job.name ? code(job.name) : `the tool that ${job.does}`;

const MAX_NAMED = 3;

/** As in “weather” and “umbrella”. */
export const quotedWords = (terms: Term[]): string =>
  listOf([...new Set(terms.map(({ text }) => quote(text)))].slice(0, MAX_NAMED)) || "other things";
