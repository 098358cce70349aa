import { useState, type ReactNode, type Ref } from "react";
import type { CallOutcome, TriedCall } from "@/lib/checker/calls/try-call";
import { CODE_FIELD } from "../editor/code-field";
import { Select, TextArea } from "../ui/Field";
import { MessageNote, Note } from "../ui/Mark";
import { Inline } from "../ui/Text";
import { useWorkerResult } from "../ui/useWorkerResult";

export const VERDICT_WORDS: Record<CallOutcome["verdict"], string> = {
  accepted: "Accepted.",
  refused: "Refused:",
  unknown: "Not tried.",
};

const TONES = { accepted: "pass", refused: "fail", unknown: "unsure" } as const;

/** The result stands right under the field, where a longer wait would be felt. */
const PAUSE_MS = 150;

type Trial = {
  tools: string[];
  tool: string;
  pick: (tool: string) => void;
  call: string;
  write: (call: string) => void;
  tried: TriedCall | undefined;
  obstacle: string | undefined;
  isCurrent: boolean;
};

/** A call that a person types, tried on the tools in `text`. */
export function useCallTrial(text: string, tools: string[]): Trial {
  const [picked, pick] = useState("");
  const [call, write] = useState("");
  const tool = tools.includes(picked) ? picked : (tools[0] ?? "");
  const { outcome, failure, isCurrent } = useWorkerResult(
    "callTools",
    call.trim() ? [text, tool, call] : undefined,
    PAUSE_MS,
  );
  const tried = outcome && "verdict" in outcome ? outcome : undefined;
  const obstacle = failure ?? (outcome && "fault" in outcome ? outcome.fault : undefined);
  return { tools, tool, pick, call, write, tried, obstacle, isCurrent };
}

type Props = {
  trial: Trial;
  label: string;
  hint?: string;
  placeholder?: string;
  fieldRef?: Ref<HTMLTextAreaElement>;
};

export function CallTrial({ trial, fieldRef, ...field }: Props): ReactNode {
  const { tools, tried } = trial;
  // The result also follows the definition, and must not interrupt someone who is typing there.
  const [hasFocus, setHasFocus] = useState(false);
  return (
    <div
      className="call-trial stack"
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
    >
      {tools.length > 1 && (
        <Select
          label="Tool"
          options={tools}
          value={trial.tool}
          onChange={({ target }) => trial.pick(target.value)}
        />
      )}
      <TextArea
        {...CODE_FIELD}
        {...field}
        ref={fieldRef}
        className="monospaced"
        rows={1}
        required={false}
        value={trial.call}
        onChange={({ target }) => trial.write(target.value)}
      />
      <div role="status" aria-live={hasFocus ? "polite" : "off"}>
        <MessageNote tone="none" text={trial.obstacle} />
        {tried && (
          <Note tone={TONES[tried.verdict]}>
            <p>
              <strong>{VERDICT_WORDS[tried.verdict]}</strong> <Inline text={tried.reason} />
            </p>
          </Note>
        )}
      </div>
    </div>
  );
}
