import type { ReactNode } from "react";
import { removePart, restorePart } from "@/lib/checker/form/edits";
import type { Kept } from "@/lib/checker/form/model";
import { parentOf } from "@/lib/checker/json";
import { code } from "@/lib/checker/wording";
import { withoutMarkup } from "../ui/Text";
import { useEditing } from "./context";
import { RemoveButton } from "./fields";
import { usePlace } from "./Place";
import { useRemovals } from "./useRemovals";

const nameOf = ({ key, json }: Kept): string => code(key ?? json);

function KeptLine({ kept, onRemove }: { kept: Kept; onRemove: () => void }): ReactNode {
  const { pointer, key, json, isStrayName } = kept;
  const [control, notes] = usePlace(pointer);
  return (
    <div className="form-cell">
      <div className="form-kept-line">
        <p tabIndex={-1} {...control}>
          <code>{withoutMarkup(code(key === undefined ? json : `${key}: ${json}`))}</code>
          {isStrayName && " is required, but no parameter has that name."}
        </p>
        <RemoveButton what={withoutMarkup(nameOf(kept))} onClick={onRemove} />
      </div>
      {notes}
    </div>
  );
}

/** What the form has no field for. `pointer` leads to the part of the answer that holds it all. */
export function KeptList({
  pointer,
  owner,
  kept,
}: {
  pointer: string;
  owner: string;
  kept: Kept[];
}): ReactNode {
  const { showCode } = useEditing();
  // A parameter's pointer changes with its name, so only the way from there is remembered.
  const { remove, among } = useRemovals<string>((text, removed, way) =>
    restorePart(text, pointer + way, removed),
  );
  const lines = among(
    kept.map((each, position) => {
      const where = parentOf(each.pointer).slice(pointer.length);
      const onRemove = (): void =>
        remove({ name: nameOf(each), position, where }, (text) => removePart(text, each.pointer));
      return <KeptLine key={each.pointer} kept={each} onRemove={onRemove} />;
    }),
  );
  if (!lines.some(Boolean)) return null;
  return (
    <div role="group" aria-label={`Kept in the code of ${owner}`} className="form-kept">
      {kept.length > 0 && (
        <p className="quiet">
          The form keeps this, but cannot edit it.{" "}
          <button type="button" className="link-button" onClick={showCode}>
            Edit it in the code
          </button>
        </p>
      )}
      {lines}
    </div>
  );
}
