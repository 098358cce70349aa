import { createHash } from "node:crypto";
import { customAlphabet } from "nanoid";

const LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz";

export const newId: () => string = customAlphabet(LETTERS, 16);

/** For links that stand in for a password: 134 bits. */
export const newToken: () => string = customAlphabet(LETTERS, 26);

/** What the database keeps of a token. */
export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** Leaves out vowels, and characters that look alike on a projector. */
export const newJoinCode: () => string = customAlphabet("34679CDFGHJKMNPQRTWX", 8);
