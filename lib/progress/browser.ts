import * as z from "zod/mini";
import { FORMAT_VERSION } from "./records";
import { ProgressStore } from "./store";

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

export function storedMember(): Member | undefined {
  try {
    return z.safeParse(member, JSON.parse(browserStorage()?.getItem(MEMBER_KEY) ?? "null")).data;
  } catch {
    return undefined;
  }
}

let session: { store: ProgressStore; member: Member | undefined } | undefined;

function openSession(): NonNullable<typeof session> {
  const present = storedMember();
  const store = new ProgressStore(browserStorage(), present?.owner);
  // A page shows one owner's work for as long as it lives.
  function catchUp(key: string | null): void {
    if (storedMember()?.owner === present?.owner) store.reload(key);
    else location.reload();
  }
  addEventListener("storage", ({ key }) => catchUp(key));
  // A page brought back by the Back button has missed what other tabs did.
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(null));
  addEventListener("beforeunload", (event) => store.hasUnsavedWork && event.preventDefault());
  return { store, member: present };
}

export const progress = (): ProgressStore => (session ??= openSession()).store;

export const currentMember = (): Member | undefined => (session ??= openSession()).member;
