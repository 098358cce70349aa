import type { ComponentProps, ReactNode } from "react";
import { writeOptional } from "@/lib/checker/form/edits";
import type { Kind } from "@/lib/checker/form/keywords";
import type { Slot } from "@/lib/checker/form/model";
import { Checkbox, Field, Select, TextArea, type Option } from "../ui/Field";
import { useEditing } from "./context";
import { usePlace } from "./Place";
import { useTyping, type Write } from "./useTyping";

/** `owner` completes the label for a screen reader: "Minimum" of "duration". */
type Labelled = { label: string; owner: string };
type SlotProps = Labelled & { slot: Slot; write?: Write };

/** A phone must not correct or capitalise a name. */
export const VERBATIM = {
  required: false,
  autoCapitalize: "none",
  autoCorrect: "off",
  spellCheck: false,
  className: "form-verbatim",
} as const;

const EXPECTED: Partial<Record<Kind, string>> = {
  number: "Write a number, such as 2.5 or -10.",
  integer: "Write a whole number.",
  count: "Write a whole number, 0 or more.",
};

const LINE_LENGTH = 45;

const START_OF_NUMBER = /^[-−+]?(?:\.?|[\d.]+e[+-]?)$/i;

export function SlotField({
  label,
  owner,
  slot,
  write = (text, typed) => writeOptional(text, slot, typed),
  ...rest
}: SlotProps & Pick<ComponentProps<"input">, "onKeyDown" | "enterKeyHint">): ReactNode {
  const { input, isRefused, hasLeft } = useTyping(slot.text, write);
  const isWrong = isRefused && (hasLeft || !START_OF_NUMBER.test(input.value));
  const stored = slot.text ? `Your answer still has ${slot.text}.` : "This is not in your answer.";
  const problem = isWrong ? `${EXPECTED[slot.kind] ?? ""} ${stored}` : undefined;
  const [control, notes] = usePlace(slot.pointer, problem);
  return (
    <div className="form-cell">
      <Field
        label={label}
        aria-label={`${label} of ${owner}`}
        aria-invalid={isWrong || undefined}
        // The other number pads have no minus sign on an iPhone.
        inputMode={slot.kind === "count" ? "numeric" : undefined}
        {...{ ...VERBATIM, ...control, ...input, ...rest }}
      />
      {notes}
    </div>
  );
}

export function ProseField({
  label,
  owner,
  slot,
  write = (text, typed) => writeOptional(text, slot, typed),
}: SlotProps): ReactNode {
  const { input } = useTyping(slot.text, write);
  const [control, notes] = usePlace(slot.pointer);
  return (
    <div className="form-cell form-wide">
      <TextArea
        aria-label={`${label} of ${owner}`}
        required={false}
        // For browsers in which a text area cannot grow by itself.
        rows={Math.min(2 + Math.floor(input.value.length / LINE_LENGTH), 12)}
        {...{ label, ...control, ...input }}
      />
      {notes}
    </div>
  );
}

type ChoiceProps = Labelled & {
  pointer: string;
  value: string;
  options: Option[];
  onChoose: (value: string) => void;
};

export function Choice({ label, owner, pointer, onChoose, ...select }: ChoiceProps): ReactNode {
  const [control, notes] = usePlace(pointer);
  return (
    <div className="form-cell">
      <Select
        aria-label={`${label} of ${owner}`}
        onChange={(event) => onChoose(event.target.value)}
        {...{ label, ...control, ...select }}
      />
      {notes}
    </div>
  );
}

/** A value that is not among the choices becomes one. */
export function SlotChoice({
  slot,
  choices,
  ...labelled
}: Labelled & { slot: Slot; choices: string[] }): ReactNode {
  const { change } = useEditing();
  const options = [...new Set([...choices, slot.text])].filter(Boolean);
  return (
    <Choice
      {...labelled}
      pointer={slot.pointer}
      value={slot.text}
      options={[["", "none"], ...options]}
      onChoose={(value) => change((text) => writeOptional(text, slot, value))}
    />
  );
}

type TickProps = Labelled & {
  isOn: boolean;
  set: (text: string, isOn: boolean) => string | undefined;
};

export function Tick({ label, owner, isOn, set, ...control }: TickProps): ReactNode {
  const { change } = useEditing();
  return (
    <Checkbox
      aria-label={`${label}: ${owner}`}
      checked={isOn}
      onChange={(event) => change((text) => set(text, event.target.checked))}
      {...control}
    >
      {label}
    </Checkbox>
  );
}

/** A tick that stands for one keyword, and so can have notes. */
export function KeywordTick({ pointer, ...tick }: TickProps & { pointer: string }): ReactNode {
  const [control, notes] = usePlace(pointer);
  return (
    <div className="form-cell form-wide">
      <Tick {...tick} {...control} />
      {notes}
    </div>
  );
}

export function SlotTick({ slot, ...labelled }: Labelled & { slot: Slot }): ReactNode {
  return (
    <KeywordTick
      {...labelled}
      pointer={slot.pointer}
      isOn={slot.text === "true"}
      set={(text, isOn) => writeOptional(text, slot, isOn ? "true" : "")}
    />
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  const label = `Remove ${what}`;
  return (
    <button type="button" className="form-remove" aria-label={label} title={label} {...{ onClick }}>
      <svg width="16" height="16" viewBox="0 0 16 16" stroke="currentColor" aria-hidden>
        <path d="M3.5 3.5l9 9m0-9l-9 9" strokeWidth="1.6" strokeLinecap="round" />
      </svg>
    </button>
  );
}

export function AddButton({ children, ...button }: ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className="button form-add" {...button}>
      <span aria-hidden>+</span>
      {children}
    </button>
  );
}
