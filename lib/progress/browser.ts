import * as z from "zod/mini";
import { FORMAT_VERSION } from "./records";
import { ProgressStore } from "./store";
import type { Origin } from "./transfer";

/** Browsers that block storage throw as soon as it is named. */
export function browserStorage(
  kind: "localStorage" | "sessionStorage" = "localStorage",
): Storage | undefined {
  try {
    return window[kind] ?? undefined;
  } catch {
    return undefined;
  }
}

/** The student of a class whose work this browser is showing. */
const member = z.object({
  v: z.literal(FORMAT_VERSION),
  owner: z.string(),
  name: z.string(),
  classId: z.string(),
  className: z.string(),
  isPreview: z.boolean(),
});

export type Member = z.infer<typeof member>;

export const MEMBER_KEY = "toolwright-member";

/** Gets a new value at each signing out, which tells the other pages to drop what they show. */
export const SIGN_OUT_KEY = "toolwright-sign-out";

export const originOf = ({ className, name }: Member): Origin => ({
  name: className,
  student: { name },
});

export function memberIn(text: string | null | undefined): Member | undefined {
  try {
    return z.safeParse(member, JSON.parse(text ?? "null")).data;
  } catch {
    return undefined;
  }
}

export const storedMember = (): Member | undefined =>
  memberIn(browserStorage()?.getItem(MEMBER_KEY));

const lastSignOut = (): string | null | undefined => browserStorage()?.getItem(SIGN_OUT_KEY);

let session: { store: ProgressStore; member: Member | undefined } | undefined;

function openSession(): NonNullable<typeof session> {
  const present = storedMember();
  const store = new ProgressStore(browserStorage(), present?.owner);
  const signOut = lastSignOut();
  // A page shows one owner's work for as long as it lives.
  function catchUp(key: string | null): void {
    const isSame = storedMember()?.owner === present?.owner && lastSignOut() === signOut;
    if (isSame) return store.reload(key);
    // The next page may be slow to come.
    document.body.hidden = true;
    location.reload();
  }
  addEventListener("storage", ({ key }) => catchUp(key));
  // A page brought back by the Back button has missed what other tabs did.
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(null));
  addEventListener("beforeunload", (event) => store.hasUnsavedWork && event.preventDefault());
  return { store, member: present };
}

export const progress = (): ProgressStore => (session ??= openSession()).store;

export const currentMember = (): Member | undefined => (session ??= openSession()).member;
