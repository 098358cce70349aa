/** The parts that a short review and a full one both have. */
import type { ReactNode } from "react";
import { MAX_TEXT_LENGTH, type ReviewDraft } from "@/lib/review/draft";
import { labelOfField, parameterIn } from "@/lib/review/words";
import { Select, TextArea } from "../../ui/Field";
import type { PartProps } from "./part-props";

type TextName = {
  [Name in keyof ReviewDraft]: ReviewDraft[Name] extends string ? Name : never;
}[keyof ReviewDraft];

export function Written({
  name,
  label,
  draft,
  noteOn,
  change,
}: PartProps & { name: TextName; label: string }): ReactNode {
  return (
    <div className="stack tight">
      <TextArea
        label={label}
        name={name}
        required={false}
        maxLength={MAX_TEXT_LENGTH}
        value={draft[name]}
        onChange={({ target }) => change({ [name]: target.value })}
      />
      {noteOn(name)}
    </div>
  );
}

export function Misuse(props: PartProps): ReactNode {
  return (
    <>
      <Written
        {...props}
        name="request"
        label="A request that would lead to misuse, in a user’s words"
      />
      <Written
        {...props}
        name="consequence"
        label="What the model would do, and what would go wrong"
      />
    </>
  );
}

export function Wording(props: PartProps): ReactNode {
  const { outline, draft, noteOn, change } = props;
  const picked = parameterIn(outline, draft.parameter);
  const options = outline.fields
    .filter(({ kind }) => kind === "parameter")
    .map((field): [string, string] => [field.id, labelOfField(field, outline)]);
  return (
    <>
      <div className="stack tight">
        <Select
          label="The parameter that most needs a better description"
          hint={picked && `Now: ${picked.text || "no description"}`}
          value={picked?.id ?? ""}
          options={[["", "Pick one"], ...options]}
          onChange={({ target }) => change({ parameter: target.value })}
        />
        {noteOn("parameter")}
      </div>
      <Written {...props} name="wording" label="Your description for it, ready to paste" />
    </>
  );
}
