import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { Unreadable } from "../checker/read/read";

export const EXIT = { fine: 0, failed: 1, unusable: 2 };

/** One input cannot be used. The others go on. */
export class InputError extends Error {}

export const located = ({ line, column, message }: Unreadable): InputError =>
  new InputError(`Line ${line}, column ${column}: ${message}`);

async function bytesOf(file: string, limit: number, tooLarge: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += (chunk as Buffer).length;
    if (size > limit) throw new InputError(tooLarge);
    chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input for `-`. Stops reading at the limit. */
export async function readInput(file: string, limit: number, tooLarge: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await bytesOf(file, limit, tooLarge));
  } catch (error) {
    const { code, errno } = error as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw new InputError("This is not UTF-8 text. Save it as UTF-8.");
    if (errno !== undefined)
      throw new InputError(`Cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`);
    throw error;
  }
}

/** Messages quote the input, whose control characters must not reach a terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, "\uFFFD");
}
