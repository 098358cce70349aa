import { uniq } from "es-toolkit";
import { useMemo, useState, type ReactNode } from "react";
import { inlineJson } from "@/lib/checker/json-layout";
import type { CallOutcome } from "@/lib/checker/calls/try-call";
import type { CallTest } from "@/lib/workbench/bench";
import type { Overview } from "@/lib/workbench/overview";
import { CODE_FIELD } from "../editor/code-field";
import { TextArea, Select } from "../ui/Field";
import { MessageNote, Note } from "../ui/Mark";
import { Inline } from "../ui/Text";
import { useWorkerResult } from "../ui/useWorkerResult";
import type { OpenBench } from "./WorkbenchPage";

type Props = Pick<OpenBench, "change"> & { text: string; tests: CallTest[]; survey: Overview };

const WORDS: Record<CallOutcome["verdict"], string> = {
  accepted: "Accepted.",
  refused: "Refused:",
  unknown: "Not tried.",
};

/** While a check is under way, the outcomes may be those of another list of tests. */
export function failingTests(tests: CallTest[], outcomes: CallOutcome[]): number {
  if (tests.length !== outcomes.length) return 0;
  return tests.filter(({ expected }, index) => outcomes[index]?.verdict !== expected).length;
}

function Trial({ text, tests, survey, change }: Props): ReactNode {
  const names = useMemo(() => uniq(survey.tools.map(({ name }) => name)), [survey]);
  const [picked, setPicked] = useState("");
  const [call, setCall] = useState("");
  const tool = names.includes(picked) ? picked : (names[0] ?? "");
  const { outcome, failure, isCurrent } = useWorkerResult(
    "callTools",
    call.trim() ? [text, tool, call] : undefined,
  );
  const tried = outcome && "verdict" in outcome ? outcome : undefined;
  const obstacle = failure ?? (outcome && "fault" in outcome ? outcome.fault : undefined);

  function keep(expected: CallTest["expected"]): void {
    if (!tried || !isCurrent) return;
    change({ tests: [...tests, { tool: tried.tool, arguments: tried.arguments, expected }] });
    setCall("");
  }

  return (
    <div className="stack">
      <Select
        label="Tool"
        options={names}
        value={tool}
        onChange={({ target }) => setPicked(target.value)}
      />
      <TextArea
        {...CODE_FIELD}
        className="monospaced"
        label="Arguments"
        hint="An object, or a whole call from a provider’s reply."
        value={call}
        onChange={({ target }) => setCall(target.value)}
      />
      <div role="status">
        <MessageNote tone="none" text={obstacle} />
        {tried && (
          <Note
            tone={
              ({ accepted: "pass", refused: "fail", unknown: "unsure" } as const)[tried.verdict]
            }
          >
            <p>
              <strong>{WORDS[tried.verdict]}</strong> <Inline text={tried.reason} />
            </p>
          </Note>
        )}
      </div>
      <div className="row" role="group" aria-label="Keep as a test">
        <span>Keep as a test:</span>
        {(["accepted", "refused"] as const).map((expected) => (
          <button
            key={expected}
            className="button"
            aria-disabled={!tried || !isCurrent}
            onClick={() => keep(expected)}
          >
            Should be {expected}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Calls(props: Props): ReactNode {
  const { tests, survey, change } = props;
  const outcomes = tests.length === survey.outcomes.length ? survey.outcomes : [];
  return (
    <>
      <Trial {...props} />
      <h2>Tests</h2>
      {tests.length === 0 && (
        <p className="quiet">None yet. A call that you keep is tried again with every edit.</p>
      )}
      <ul className="calls bare-list" aria-label="Tests">
        {tests.map((test, index) => {
          const outcome = outcomes[index];
          const passes = outcome?.verdict === test.expected;
          const tone = passes ? "pass" : "fail";
          return (
            <li key={index}>
              <Note tone={outcome ? tone : "none"} label={outcome && (passes ? "Passes" : "Fails")}>
                <p className="typed">
                  <code>
                    {test.tool}({inlineJson(test.arguments)})
                  </code>
                </p>
                <p className="small">
                  Should be {test.expected}. {outcome && WORDS[outcome.verdict]}{" "}
                  <Inline text={outcome?.reason ?? ""} />{" "}
                  <button
                    className="link-button"
                    onClick={() => change({ tests: tests.filter((each) => each !== test) })}
                  >
                    Remove
                  </button>
                </p>
              </Note>
            </li>
          );
        })}
      </ul>
    </>
  );
}
