import type { ReactNode } from "react";
import type { JudgedCall } from "@/lib/lab/arguments";
import { Note } from "../ui/Mark";
import { Inline } from "../ui/Text";

const VERDICTS = {
  true: { tone: "pass", words: "Valid against the schema." },
  false: { tone: "fail", words: "Not valid." },
  undefined: { tone: "unsure", words: "Not validated." },
} as const;

export function CallNote({
  call,
  children,
}: {
  call: JudgedCall;
  children?: ReactNode;
}): ReactNode {
  const { tone, words } = VERDICTS[`${call.isValid}`];
  return (
    <Note tone={tone}>
      {!call.isWithheld && (
        <p className="typed">
          <code>
            {call.name}({call.arguments})
          </code>
        </p>
      )}
      <p className="small">
        <strong>{words}</strong> <Inline text={[call.reason, call.advice].join(" ")} />
      </p>
      {children}
    </Note>
  );
}
