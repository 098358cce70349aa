import type { ReactNode } from "react";
import { addTool, removePart, restorePart, write } from "@/lib/checker/form/edits";
import type { Form, ToolForm } from "@/lib/checker/form/model";
import { documentOf } from "@/lib/checker/form/splice";
import { parentOf, valueAt } from "@/lib/checker/json";
import { code } from "@/lib/checker/wording";
import { useEditing } from "./context";
import { AddButton, ProseField, RemoveButton, SlotField, SlotTick } from "./fields";
import { KeptList } from "./KeptList";
import { Parameters } from "./Parameters";
import { Group, usePlace } from "./Place";
import { useRemovals } from "./useRemovals";
import { useRowKeys } from "./useRowKeys";

type ToolProps = {
  tool: ToolForm;
  /** Missing for a tool that is alone. */
  number?: number;
  onRemove?: () => void;
};

function Tool({ tool, number, onRemove }: ToolProps): ReactNode {
  const { pointer, name, description, strict, members, kept } = tool;
  const ordinal = number ? `tool ${number}` : "the tool";
  const owner = (number && name?.text) || ordinal;
  const heading = number && (
    <div className="form-title">
      <p>Tool {number}</p>
      {onRemove && <RemoveButton what={owner} onClick={onRemove} />}
    </div>
  );
  return (
    <Group pointer={pointer} label={owner} className="form-tool">
      {heading}
      {name && (
        <SlotField
          label="Name"
          owner={ordinal}
          slot={name}
          write={(text, typed) => write(text, name, typed)}
        />
      )}
      {description && (
        <ProseField
          label="Description"
          owner={owner}
          slot={description}
          write={(text, typed) => write(text, description, typed)}
        />
      )}
      {strict && <SlotTick label="Strict mode" owner={owner} slot={strict} />}
      {members && <Parameters {...{ members, owner }} isOneOfMany={number !== undefined} />}
      <KeptList {...{ pointer, owner, kept }} />
    </Group>
  );
}

/** Notes on the whole answer, where no one tool is the whole answer. */
function GeneralNotes(): ReactNode {
  const [control, notes] = usePlace("");
  return (
    notes && (
      <div tabIndex={-1} data-place={control["data-place"]}>
        {notes}
      </div>
    )
  );
}

export function Tools({ form, isSet }: { form: Form; isSet: boolean }): ReactNode {
  const { text, add } = useEditing();
  const { tools, kept } = form;
  const { value } = documentOf(text);
  // New tools all have the same name, and one must not inherit what was removed from another.
  const keys = useRowKeys(tools.map(({ pointer }) => JSON.stringify(valueAt(value, pointer))));
  const { remove, among } = useRemovals<string>((text, removed, list) =>
    restorePart(text, list, removed),
  );
  const list = tools.map((tool, position) => {
    const { entry, name } = tool;
    const number = isSet || tools.length > 1 ? position + 1 : undefined;
    const called = name?.text ? code(name.text) : `tool ${number}`;
    const onRemove =
      entry && tools.length > 1
        ? () =>
            remove({ name: called, position, where: parentOf(entry) }, (text) =>
              removePart(text, entry),
            )
        : undefined;
    return <Tool key={keys[position]} {...{ tool, number, onRemove }} />;
  });
  return (
    <>
      {tools[0]?.pointer !== "" && <GeneralNotes />}
      {among(list)}
      {(isSet || tools.length === 0) && (
        <AddButton onClick={() => add((text) => addTool(text, tools.at(-1)))}>Add a tool</AddButton>
      )}
      <KeptList pointer="" owner="the answer" kept={kept} />
    </>
  );
}
