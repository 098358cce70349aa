import { useState, type ReactNode } from "react";
import { openSavedWork } from "@/lib/browser/saved-work";
import { setTabChoice } from "@/lib/browser/web-storage";
import { argumentsOf, type JudgedCall } from "@/lib/lab/arguments";
import { newId } from "@/lib/progress/records";
import { benchShape, BLANK_BENCH, type CallTest } from "@/lib/workbench/bench";
import { Link } from "../ui/Link";

type Props = { call: JudgedCall; title: string; toolsText: string };

/** Adds a test to the saved work that has these very tools, or to new work, which this tab opens next. */
async function keepTest(title: string, text: string, test: CallTest): Promise<"kept" | "failed"> {
  const benches = await openSavedWork("workbench", benchShape);
  const { id, work } = benches.list().find((saved) => saved.work.text === text) ?? {
    id: newId(),
    work: { ...BLANK_BENCH, title, text },
  };
  benches.save(id, { ...work, tests: [...work.tests, test] });
  setTabChoice("workbench", id);
  await benches.store.flush();
  return benches.store.hasUnsavedWork ? "failed" : "kept";
}

export function KeepAsTest({ call, title, toolsText }: Props): ReactNode {
  const [state, setState] = useState<"kept" | "failed">();
  const given = argumentsOf(call);
  // The workbench's tests are of a schema, which an unknown tool or broken JSON never reaches.
  if (!given || call.advice) return null;

  const keep = (expected: CallTest["expected"]): Promise<void> =>
    keepTest(title, toolsText, { tool: call.name, arguments: given, expected }).then(setState);

  if (state === "kept")
    return (
      <p className="small">
        Kept under Calls in <Link href="/workbench">the workbench</Link>.
      </p>
    );
  return (
    <p className="row small">
      Keep as a test:
      {(["accepted", "refused"] as const).map((expected) => (
        <button key={expected} type="button" className="link-button" onClick={() => keep(expected)}>
          should be {expected}
        </button>
      ))}
      {state === "failed" &&
        "It was not kept, because this browser’s storage is full or turned off."}
    </p>
  );
}
