import { maxBy } from "es-toolkit";
import type { Job } from "./brief";
import { rootsOf } from "./roots";
import { contentOf, type Term } from "./terms";

/** The request for a job that is most like these words, to show where they would send it. */
export function requestLike(terms: Term[], { requests }: Job): string | undefined {
  const roots = new Set(contentOf(terms).map(({ root }) => root));
  return maxBy(requests, (request) => rootsOf(request).filter((root) => roots.has(root)).length);
}

/** The jobs of which a request is quoted word for word. */
export function jobsQuotedIn(terms: Term[], jobs: Job[]): Job[] {
  const quoted = terms.filter(({ isQuoted, text }) => isQuoted && /\w/.test(text));
  if (quoted.length === 0) return [];
  const said = ` ${quoted.map(({ root }) => root).join(" ")} `;
  return jobs.filter(({ requests }) =>
    requests.some((request) => said.includes(` ${rootsOf(request).join(" ")} `)),
  );
}
