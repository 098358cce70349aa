import type { Finding } from "../checker/finding";
import { isEqual } from "es-toolkit";
import { valueAt } from "../checker/json";
import { lint, subjectOf } from "../checker/lint";
import type { SourceDocument } from "../checker/read/document";
import { read, type Unreadable } from "../checker/read/read";
import type { Location } from "../checker/read/source";
import { RULES } from "../checker/rules";
import { toolsIn } from "../checker/tool";
import type { Graded } from "./result";

/** An answer as it was last checked, and the parts of it that the verdict is about. */
type Checked = { text: string; pointers: string[] };

export type Preview = {
  fault?: Unreadable;
  findings: Finding[];
  reading?: Graded["reading"];
  /** Where those parts are now, if they have not been edited since. */
  unchanged: (Location & { pointer: string })[];
};

/** Half-written prose is not worth a warning, and these rules never run the learner's schema. */
const WHILE_TYPING = RULES.filter(({ id }) =>
  ["schema-root", "schema-invalid", "keyword-unknown"].includes(id),
);

async function unchangedIn(now: SourceDocument, checked: Checked): Promise<Preview["unchanged"]> {
  const before = await read(checked.text);
  if (!before.ok) return [];
  return checked.pointers
    .filter((each) => isEqual(valueAt(before.document.value, each), valueAt(now.value, each)))
    .map((pointer) => ({ ...now.locate(pointer), pointer }));
}

/** What an editor shows before the answer is checked. */
export async function preview(
  text: string,
  isDefinition: boolean,
  checked?: Checked | null,
): Promise<Preview> {
  const reading = await read(text);
  if (!reading.ok) return { fault: reading.fault, findings: [], unchanged: [] };
  const { document } = reading;
  const tools = isDefinition ? toolsIn(document.value) : [];
  return {
    findings: tools.flatMap((tool) => lint(document, subjectOf(tool), WHILE_TYPING)),
    reading: { syntax: document.syntax, value: document.value },
    unchanged: checked ? await unchangedIn(document, checked) : [],
  };
}
