import type { KeyboardEvent, ReactNode } from "react";
import { addValue, removeValue, setNullable, writeValue } from "@/lib/checker/form/edits";
import type { Keyword } from "@/lib/checker/form/keywords";
import type { Shape, Slot } from "@/lib/checker/form/model";
import { useEditing } from "./context";
import {
  AddButton,
  ProseField,
  RemoveButton,
  SlotChoice,
  SlotField,
  SlotTick,
  Tick,
} from "./fields";
import { Group } from "./Place";

type Props = { shape: Shape; owner: string };

const LABELS: Record<Keyword, string> = {
  format: "Format",
  pattern: "Pattern",
  default: "Default",
  minLength: "Minimum length",
  maxLength: "Maximum length",
  minimum: "Minimum",
  maximum: "Maximum",
  exclusiveMinimum: "More than",
  exclusiveMaximum: "Less than",
  minItems: "Minimum items",
  maxItems: "Maximum items",
  uniqueItems: "No item twice",
};

const FORMATS = "date-time date time duration email uri uuid hostname ipv4 ipv6".split(" ");

function Values({ shape, owner, values }: Props & { values: Slot[] }): ReactNode {
  const { add, goTo } = useEditing();
  const list = `${shape.pointer}/enum`;
  const addOne = (): void => add((text) => addValue(text, shape));

  function onEnter(event: KeyboardEvent<HTMLInputElement>, next: Slot | undefined): void {
    const { key, ctrlKey, metaKey, nativeEvent, currentTarget } = event;
    if (key !== "Enter" || ctrlKey || metaKey || nativeEvent.isComposing) return;
    event.preventDefault();
    if (next) goTo(next.pointer);
    else if (currentTarget.value) addOne();
  }

  return (
    <Group pointer={list} label={`Allowed values of ${owner}`} className="form-values form-wide">
      <p className="form-label">
        Allowed values <code>enum</code>
      </p>
      {values.map((slot, index) => (
        // A removal shifts the rest, and what was half typed must not pass to a neighbour.
        <div key={`${index}/${values.length}`} className="form-value">
          <SlotField
            label={`Value ${index + 1}`}
            owner={owner}
            slot={slot}
            write={(text, typed) => writeValue(text, shape, slot, typed)}
            enterKeyHint="enter"
            onKeyDown={(event) => onEnter(event, values[index + 1])}
          />
          <RemoveButton
            what={`value ${index + 1} of ${owner}`}
            onClick={() => add((text) => [removeValue(text, shape, slot), list])}
          />
        </div>
      ))}
      <AddButton aria-label={`Add a value to ${owner}`} onClick={addOne}>
        Add a value
      </AddButton>
    </Group>
  );
}

function Setting({ shape, owner, slot }: Props & { slot: Shape["settings"][number] }): ReactNode {
  const props = { label: LABELS[slot.keyword], owner, slot };
  if (slot.keyword === "uniqueItems") return <SlotTick {...props} />;
  if (slot.keyword === "format") return <SlotChoice {...props} choices={FORMATS} />;
  if (slot.kind === "boolean") return <SlotChoice {...props} choices={["true", "false"]} />;
  if (slot.keyword === "default" && shape.values?.length)
    return <SlotChoice {...props} choices={shape.values.map(({ text }) => text)} />;
  return <SlotField {...props} />;
}

/** The fields that most parameters do without. `description` is for a list's items. */
export function Limits({ shape, owner, description }: Props & { description?: Slot }): ReactNode {
  const { values, settings, isNullable } = shape;
  return (
    <div className="form-limits">
      {description && <ProseField label="Description" owner={owner} slot={description} />}
      {values && <Values {...{ shape, owner, values }} />}
      {settings.map((slot) => (
        <Setting key={slot.keyword} {...{ shape, owner, slot }} />
      ))}
      {isNullable !== undefined && (
        // Otherwise it would move up, ahead of the tick that the Tab key reaches before it.
        <div className={shape.type === "array" ? "form-wide" : undefined}>
          <Tick
            label="May be null"
            owner={owner}
            isOn={isNullable}
            set={(text, isOn) => setNullable(text, shape, isOn)}
          />
        </div>
      )}
    </div>
  );
}

/** What those fields hold, in the schema's own words, for while they are folded away. */
export function LimitsSummary({
  shape,
  description,
}: {
  shape: Shape;
  description?: Slot;
}): ReactNode {
  const { values = [], settings, isNullable } = shape;
  const parts = [
    values.length > 0 && `enum: ${values.map(({ text }) => text || '""').join(", ")}`,
    ...settings.map(({ keyword, text }) => text && `${keyword}: ${text}`),
    isNullable && "may be null",
    description?.text && `description: ${description.text}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <p className="form-summary">
      {parts.map((part, index) => (
        <code key={index}>{part}</code>
      ))}
    </p>
  );
}
