/** A request that cannot be granted. Its message is for the person who made it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function refuse(message: string, status?: number): never {
  throw new Refusal(message, status);
}

/** What is missing and what is somebody else's get the same answer. */
export function noSuch(thing: string): never {
  return refuse(`There is no such ${thing}. It may have been deleted.`, 404);
}
