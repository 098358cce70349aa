import { useEffect, useEffectEvent, useState, type ChangeEvent } from "react";
import { useEditing } from "./context";

/** Nothing, if the answer cannot hold what was typed. */
export type Write = (text: string, typed: string) => string | undefined;

/** The keys pressed since the field got the focus. */
type Run = {
  era: number;
  before: { text: string; value: string; write: Write };
  typed: string;
  /** The answer's text after the last key. */
  text: string;
  isRefused: boolean;
  isOver?: boolean;
};

type Typing = {
  input: {
    value: string;
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
    onBlur: () => void;
  };
  /** The field shows something that is not in the answer. */
  isRefused: boolean;
  hasLeft: boolean;
};

/**
 * Each key is applied to the text as it was before the first. So what a field passes through on
 * its way, such as nothing, a sibling's name or half a number, leaves no trace.
 */
export function useTyping(value: string, write: Write): Typing {
  const { text, era, apply, change } = useEditing();
  const [last, setRun] = useState<Run>();
  // What was half typed belongs to the answer that it was typed in.
  const run = last?.era === era ? last : undefined;
  const isCurrent = run?.text === text;
  const isRefused = run !== undefined && run.isRefused && run.before.value === value;

  function type(typed: string): void {
    const before = isCurrent && !run.isOver ? run.before : { text, value, write };
    const result = apply((): [string, isRefused: boolean] => {
      const written = before.write(before.text, typed);
      return [written ?? before.text, written === undefined];
    });
    if (result) setRun({ era, before, typed, text: result[0], isRefused: result[1] });
  }

  // An edit elsewhere can make room for it, as when the sibling with that name is removed.
  const retry = useEffectEvent(() => {
    if (isRefused && !isCurrent) change((present) => write(present, run.typed));
  });
  useEffect(() => retry(), [text]);

  return {
    input: {
      value: run && (isCurrent || isRefused) ? run.typed : value,
      onChange: (event) => type(event.target.value),
      onBlur: () => setRun(isRefused ? { ...run, isOver: true } : undefined),
    },
    isRefused,
    hasLeft: run?.isOver ?? false,
  };
}
