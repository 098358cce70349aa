/** Firefox has an error of its own for a full stack. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
