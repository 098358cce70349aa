import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from "react";
import { useStore } from "../progress/useProgress";
import { useIsNear } from "../ui/useIsNear";
import { CODE_FIELD } from "./code-field";
import type { Editor } from "./code-mirror";
import type { Language } from "./languages";
import type { Underline } from "./underlines";
import "./editor.css";

const KEYS = {
  "{": "Open brace",
  "}": "Close brace",
  "[": "Open bracket",
  "]": "Close bracket",
  '"': "Quote",
  ":": "Colon",
  ",": "Comma",
  _: "Underscore",
};

type Props = {
  label: string;
  text: string;
  underlines: Underline[];
  onChange: (text: string) => void;
  onSubmit: () => void;
  language: Language;
  /** One line at the editor's foot. */
  status?: ReactNode;
  ref?: Ref<Editor | undefined>;
};

/** A plain text area until CodeMirror has loaded, and for good if it cannot. */
export function CodeEditor(props: Props): ReactNode {
  const { label, text, underlines, onChange, onSubmit, language, status, ref } = props;
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const isNear = useIsNear(frame);
  const change = useEffectEvent(onChange);
  const submit = useEffectEvent(onSubmit);
  useImperativeHandle(ref, () => editor, [editor]);

  useEffect(() => {
    if (!isNear) return undefined;
    let created: Editor | undefined;
    let isWanted = true;
    import("./code-mirror").then(
      ({ createEditor }) => {
        if (!isWanted || !host.current || !foot.current) return;
        created = createEditor({
          parent: host.current,
          foot: foot.current,
          label,
          language,
          onChange: (next) => change(next),
          onSubmit: () => submit(),
        });
        const area = plain.current;
        created.open(area?.value ?? "");
        if (area && area === document.activeElement) created.focusAt(area.selectionStart);
        setEditor(created);
      },
      () => undefined,
    );
    return () => {
      isWanted = false;
      created?.destroy();
    };
  }, [isNear, label, language]);

  // Undo must not bring one owner's text into another's store.
  const store = useStore();
  const open = useEffectEvent(() => editor?.open(text));
  useLayoutEffect(() => open(), [editor, store]);
  useLayoutEffect(() => editor?.show(text, underlines), [editor, store, text, underlines]);

  return (
    <div className="editor" ref={frame}>
      <div className="key-row" role="group" aria-label="Punctuation keys">
        {Object.entries(KEYS).map(([key, name]) => (
          // Taking the focus would close the phone's keyboard.
          <button
            key={key}
            type="button"
            tabIndex={-1}
            aria-label={name}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => editor?.type(key)}
          >
            {key}
          </button>
        ))}
      </div>
      {!editor && (
        <textarea
          ref={plain}
          // Without `field-sizing`, the page would jump as CodeMirror takes its place.
          rows={text.split("\n").length}
          aria-label={label}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          {...CODE_FIELD}
        />
      )}
      <div ref={host} className="editor-host" />
      <div ref={foot} className="editor-foot">
        <div className="editor-says">{status}</div>
      </div>
    </div>
  );
}
