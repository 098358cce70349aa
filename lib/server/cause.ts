/** A refused connection to a name with several addresses has a code and no message. */
export const causeOf = (error: unknown): string =>
  (error as Error).message || String((error as NodeJS.ErrnoException).code);
