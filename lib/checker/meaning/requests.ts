import { maxBy } from "es-toolkit";
import type { Job } from "./brief";
import { contentOf, termsOf, type Term } from "./terms";

/** The request for a job that is most like these words, to show where they would send it. */
export function requestLike(terms: Term[], { requests }: Job): string | undefined {
  const roots = new Set(contentOf(terms).map(({ root }) => root));
  return maxBy(
    requests,
    (request) => termsOf(request).filter(({ root }) => roots.has(root)).length,
  );
}
