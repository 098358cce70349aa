/** Stored with each grading. Raise it when the same answer could get different checks. */
export const GRADER_VERSION = 2;
