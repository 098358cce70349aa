import { useState, type ReactNode } from "react";
import { MAX_COMMENTS, MAX_TEXT_LENGTH } from "@/lib/review/draft";
import type { Field } from "@/lib/review/outline";
import { labelOfField } from "@/lib/review/words";
import { TextArea } from "../../ui/Field";
import type { PartProps } from "./part-props";

export function FieldComment({
  field,
  outline,
  draft,
  change,
}: PartProps & { field: Field }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  const label = `Comment on ${labelOfField(field, outline)}`;
  const comment = draft.comments[field.id];
  const write = (text: string): void =>
    change({ comments: { ...draft.comments, [field.id]: text } });
  if (comment !== undefined)
    return (
      <TextArea
        label={label}
        required={false}
        autoFocus={wasOpened}
        maxLength={MAX_TEXT_LENGTH}
        value={comment}
        onChange={({ target }) => write(target.value)}
      />
    );
  if (Object.keys(draft.comments).length >= MAX_COMMENTS) return null;

  function open(): void {
    setWasOpened(true);
    write("");
  }

  return (
    <button type="button" className="link-button small" aria-label={label} onClick={open}>
      Comment
    </button>
  );
}
