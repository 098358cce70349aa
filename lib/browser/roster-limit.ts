export const MAX_ROSTER_BYTES = 2 * 1024 * 1024;

export const ROSTER_TOO_LARGE = `This file is over the limit of ${MAX_ROSTER_BYTES / 1024 / 1024} MB for a roster.`;
