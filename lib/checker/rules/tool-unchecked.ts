import type { OtherEntry } from "../other-entries";
import { code } from "../wording";
import type { Problem, Rule } from "./rule";

const WHAT: Record<OtherEntry["kind"], string | undefined> = {
  "built-in": "is built into a provider",
  custom: "takes free text",
  value: "is not a definition",
  "cache-point": undefined,
};

export const toolUnchecked: Omit<Rule, "check"> & { check: (others: OtherEntry[]) => Problem[] } = {
  id: "tool-unchecked",
  severity: "note",
  check: (others) =>
    others
      .filter(({ kind }) => WHAT[kind])
      .map(({ kind, name, pointer }) => ({
        pointer,
        message: `${code(name)} ${WHAT[kind]}, so it has no schema to check. It is not counted among the tools.`,
      })),
};
