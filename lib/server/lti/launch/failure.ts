import { Refusal } from "../../refusal";

export const TRY_AGAIN = "Go back to your course, reload its page, and open Toolwright again.";
export const TELL_ADMINISTRATOR =
  "You cannot fix this yourself. Send the message above to the person who connected Toolwright to your LMS.";

/** Why a launch lets nobody in. `advice` says what the person can do about it. */
export class LaunchFailure extends Refusal {
  constructor(
    cause: string,
    status: number,
    readonly advice: string,
  ) {
    super(cause, status);
  }
}

/** Its page has to show in the frame of an LMS that may frame no other. */
export class NotRegistered extends LaunchFailure {
  constructor(cause: string) {
    super(cause, 400, TELL_ADMINISTRATOR);
  }
}

export function fail(cause: string, status: number, advice = TELL_ADMINISTRATOR): never {
  throw new LaunchFailure(cause, status, advice);
}
