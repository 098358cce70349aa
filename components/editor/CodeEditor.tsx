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
import { useIsNear } from "../ui/useIsNear";
import { CODE_FIELD } from "./code-field";
import type { Editor, Language } from "./code-mirror";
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
        if (!isWanted || !host.current) return;
        created = createEditor({
          parent: host.current,
          label,
          onChange: (next) => change(next),
          onSubmit: () => submit(),
        });
        const area = plain.current;
        created.show(area?.value ?? "", []);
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

  useLayoutEffect(() => editor?.show(text, underlines), [editor, text, underlines]);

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
          aria-label={label}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          {...CODE_FIELD}
        />
      )}
      <div ref={host} className="editor-host" />
      <div className="editor-foot">
        <div className="editor-says">{status}</div>
      </div>
    </div>
  );
}
