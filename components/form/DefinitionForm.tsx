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

/** `isNew` selects a field's text, so that typing replaces it. */
function reveal(root: HTMLElement, pointer: string, isNew: boolean): void {
  const places = [...root.querySelectorAll<HTMLElement>("[data-place]")];
  const place = places.find(({ dataset }) => dataset.place === pointer) ?? root;
  const field = isNew && place.matches(".form-tool") ? place.querySelector("input") : null;
  const element = field ?? place;
  element.focus({ preventScroll: true });
  if (isNew && element instanceof HTMLInputElement) element.select();
  const cell = element.closest(".form-cell");
  const isTall = !cell && element.offsetHeight > window.innerHeight / 2;
  (cell ?? element).scrollIntoView({ block: isTall ? "start" : "nearest" });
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
  const [target, setTarget] = useState<typeof request & { of: typeof request }>();
  // The place is looked up in the text that the request came with, which an edit has just changed.
  if (request && target?.of !== request)
    setTarget({ ...request, pointer: placeOf(request.pointer), of: request });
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
      notes: notes.map((note) => ({ ...note, pointer: placeOf(note.pointer) })),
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
