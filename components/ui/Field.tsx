import { useId, type ComponentProps, type ReactNode } from "react";
import { GrowingTextArea } from "./GrowingTextArea";

type Labelled = { label: string; hint?: ReactNode };
type Control = { id: string; "aria-describedby"?: string };

function Frame({
  label,
  hint,
  control,
}: Labelled & { control: (props: Control) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="quiet small">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Frame
      {...{ label, hint }}
      control={(props) => <input required autoComplete="off" {...props} {...input} />}
    />
  );
}

export function TextArea({
  label,
  hint,
  ...area
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Frame
      {...{ label, hint }}
      control={(props) => <GrowingTextArea required rows={2} {...props} {...area} />}
    />
  );
}

/** A plain string is both the value and its text. */
export type Option = string | [value: string, text: string];

export function Select({
  label,
  hint,
  options,
  ...select
}: Labelled & { options: Option[] } & ComponentProps<"select">): ReactNode {
  const list = options.map((option) => {
    const [value, text] = typeof option === "string" ? [option, option] : option;
    return (
      <option key={value} value={value}>
        {text}
      </option>
    );
  });
  return (
    <Frame
      {...{ label, hint }}
      control={(props) => (
        <select {...props} {...select}>
          {list}
        </select>
      )}
    />
  );
}

export function Checkbox({ children, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}
