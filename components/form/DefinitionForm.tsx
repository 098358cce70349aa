import { useImperativeHandle, type ReactNode, type Ref } from "react";

/** A fault, by JSON pointer into the answer's value. */
export type Note = { pointer: string; tone: "fail" | "unsure"; text: string; onShow?: () => void };

export type FormHandle = { goTo: (pointer: string) => void };

type Props = {
  text: string;
  onChange: (text: string) => void;
  onSubmit: () => void;
  onShowCode: () => void;
  /** Whether the exercise asks for several tools. */
  isSet: boolean;
  notes: Note[];
  ref?: Ref<FormHandle>;
};

export function DefinitionForm({ onShowCode, ref }: Props): ReactNode {
  useImperativeHandle(ref, () => ({ goTo: onShowCode }));
  return (
    <button type="button" onClick={onShowCode}>
      Show the code
    </button>
  );
}
