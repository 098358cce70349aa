import { code } from "../checker/wording";
import type { Call } from "../checker/calls/try-call";
import type { Field, Outline } from "./outline";

export function labelOfField(
  { tool, kind, path }: Field,
  { tools }: Pick<Outline, "tools">,
): string {
  const part = kind === "parameter" ? path : `the ${kind}`;
  return tools.length > 1 ? `${part} of ${tool}` : part;
}

export const VERDICT_WORDS = {
  accepted: "lets it through.",
  refused: "refuses it:",
  unknown: "cannot try it.",
};

export function renamedInWords(written: Call, latest: Call): string {
  return written.tool === latest.tool ? "" : `The tool is now named ${code(latest.tool)}.`;
}
