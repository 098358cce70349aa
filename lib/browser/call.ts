import type { InputOf, OperationName, OutputOf } from "../server/api/operations";

const TIMEOUT_MS = 60_000;
const UNREACHABLE = "The server could not be reached. Check your connection and try again.";

/** Its message is for the person. A status of 0 means that no answer came. */
export class CallError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The class is gone, or this student is not signed in to it. */
export const isNotAdmitted = (error: unknown): boolean =>
  [401, 404, 409].includes((error as CallError).status);

/** The same call may work later. */
export function isTemporary(error: unknown): boolean {
  const { status } = error as CallError;
  return status === 0 || status === 429 || status >= 500;
}

export async function call<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  stop?: AbortSignal,
): Promise<OutputOf<Name>> {
  const patience = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`/api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(input),
    signal: stop ? AbortSignal.any([stop, patience]) : patience,
  }).catch(() => undefined);
  // A proxy or a hotel's sign-in page answers with something other than JSON.
  const body = await response?.json().catch(() => undefined);
  if (!response || !body) throw new CallError(UNREACHABLE, 0);
  if (!response.ok) throw new CallError(body.error ?? UNREACHABLE, response.status);
  return body;
}

export function downloadPath<Name extends OperationName>(name: Name, input: InputOf<Name>): string {
  return `/api/${name}?${new URLSearchParams(input as Record<string, string>)}`;
}
