import {
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from "react";
import { attempt, open } from "@/lib/checker/form/open";
import { MessageNote } from "../ui/Mark";
import { EditingContext, type Editing, type Note } from "./context";
import { Obstacle, OtherSyntax } from "./NoForm";
import { reveal } from "./reveal";
import { Tools } from "./Tools";
import "../ui/parts.css";
import "./form.css";

export type { Note };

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

/** What `compute` gave in the render in which `key` arrived. */
function useOnArrival<Value>(key: unknown, compute: () => Value): Value {
  const [kept, setKept] = useState(() => ({ key, value: compute() }));
  if (kept.key === key) return kept.value;
  const value = compute();
  setKept({ key, value });
  return value;
}

/** A definition as fields. The text is its only copy, and each edit changes one place in it. */
export function DefinitionForm(props: Props): ReactNode {
  const { text, onChange, onSubmit, onShowCode, isSet, notes, ref } = props;
  const root = useRef<HTMLDivElement>(null);
  const opened = useMemo(() => open(text, isSet), [text, isSet]);
  const [request, setRequest] = useState<{ pointer: string; isNew: boolean }>();
  const [refusal, setRefusal] = useState<{ of: string; message: string }>();
  const [rewritten, setRewritten] = useState<{ from: string; to: string }>();

  const [sent, setSent] = useState<string>();
  const [seen, setSeen] = useState({ text, era: 0 });
  if (seen.text !== text) setSeen({ text, era: seen.era + (text === sent ? 0 : 1) });

  const placeOf = (pointer: string): string =>
    opened.state === "form" ? opened.form.placeOf(pointer) : "";
  // A pointer is about the text that it came with. Looked up later, the note on a parameter that is
  // being renamed would jump to the head of the list.
  const placed = useOnArrival(notes, () =>
    notes.map((note) => ({ ...note, pointer: placeOf(note.pointer) })),
  );
  const target = useOnArrival(
    request,
    () => request && { ...request, pointer: placeOf(request.pointer) },
  );
  useLayoutEffect(() => {
    if (target && root.current) reveal(root.current, target.pointer, target.isNew);
  }, [target]);

  const goTo = (pointer: string): void => setRequest({ pointer, isNew: false });
  useImperativeHandle(ref, () => ({ goTo }));

  function send(next: string): void {
    setSent(next);
    onChange(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onSubmit();
  }

  function editingOf(present: string): Editing {
    const apply: Editing["apply"] = (edit) => {
      const outcome = attempt(() => edit(present));
      if (!outcome.ok) setRefusal({ of: text, message: outcome.reason });
      const result = outcome.ok ? outcome.result : undefined;
      if (result && result[0] !== present) send(result[0]);
      return result;
    };
    return {
      text: present,
      era: seen.era,
      apply,
      change: (edit) =>
        apply((before): [string] | undefined => {
          const next = edit(before);
          return next === undefined ? undefined : [next];
        })?.[0],
      add(edit) {
        const [, pointer] = apply(edit) ?? [];
        if (pointer !== undefined) setRequest({ pointer, isNew: true });
      },
      notes: placed,
      target,
      goTo,
      showCode: onShowCode,
    };
  }

  function rewrite(json: string): void {
    setRewritten({ from: text, to: json });
    send(json);
    goTo("");
  }

  return (
    <div
      ref={root}
      role="group"
      aria-label="Your definition, as a form"
      tabIndex={-1}
      className="definition-form"
      onKeyDown={onKeyDown}
    >
      {opened.state === "unreadable" && <Obstacle reason={opened.reason} {...{ onShowCode }} />}
      {opened.state === "other-syntax" && (
        <OtherSyntax {...{ text, onShowCode }} onRewrite={rewrite} />
      )}
      {rewritten?.to === text && (
        <p className="form-removed">
          <span>Rewritten as JSON.</span>
          <button
            type="button"
            className="button plain"
            onClick={() => {
              send(rewritten.from);
              goTo("");
            }}
          >
            Undo
          </button>
        </p>
      )}
      {opened.state === "form" && (
        <EditingContext value={editingOf(opened.text)}>
          <Tools form={opened.form} isSet={isSet} />
        </EditingContext>
      )}
      {refusal?.of === text && (
        <div role="alert" className="form-refusal">
          <MessageNote tone="fail" text={`That change was not made. ${refusal.message}`} />
        </div>
      )}
    </div>
  );
}
