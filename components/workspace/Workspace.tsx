import { useEffect, useMemo, useRef, type ReactNode } from "react";
import type { CardParts } from "../exercises/body-props";
import { LinksContext, type ShowPlace } from "./links";
import { useKeyboardInset } from "./useKeyboardInset";
import "./workspace.css";

type Props = {
  parts: CardParts;
  /** What the kind adds to the prompt. */
  brief?: ReactNode;
  answer: ReactNode;
  /** Stands under the answer and its buttons. */
  footer?: ReactNode;
  /** The lines of the verdict. */
  children: ReactNode;
};

const MARGIN_PX = 12;

function showLine(verdict: HTMLElement | null, checkId: string): void {
  const line = verdict?.querySelector(`[data-check="${CSS.escape(checkId)}"] details`);
  if (!(line instanceof HTMLDetailsElement)) return;
  line.open = true;
  line.querySelector("summary")?.focus({ preventScroll: true });
  line.scrollIntoView({ block: "nearest" });
}

const firstOpenLine = (verdict: HTMLElement): HTMLElement | null =>
  verdict.querySelector(".check-line:has(details[open])");

/** Moves only the pane, since the learner may be typing. */
function scrollToFirstFault(verdict: HTMLElement): void {
  const line = firstOpenLine(verdict);
  const fits = !line || line.offsetTop + line.offsetHeight <= verdict.clientHeight;
  verdict.scrollTop = fits ? 0 : line.offsetTop - MARGIN_PX;
}

/** The brief and the verdict beside the answer, or around it on a narrow screen. */
export function Workspace({ parts, brief, answer, footer, children }: Props): ReactNode {
  const dock = useRef<HTMLDivElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const showPlace = useRef<ShowPlace>(null);
  const links = useMemo(
    () => ({ showPlace, showLine: (id: string) => showLine(verdict.current, id) }),
    [],
  );
  useKeyboardInset(dock);
  useEffect(() => {
    if (parts.round > 0 && verdict.current) scrollToFirstFault(verdict.current);
  }, [parts.round]);

  function openVerdict(): void {
    // Taking the focus closes the keyboard.
    verdict.current?.focus({ preventScroll: true });
    const fault = verdict.current && firstOpenLine(verdict.current);
    (fault ?? verdict.current)?.scrollIntoView({ block: "start" });
  }

  return (
    <LinksContext value={links}>
      <div className="workspace">
        <div className="brief-pane stack" role="group" aria-label="Brief" tabIndex={0}>
          {parts.task}
          {brief}
        </div>
        <div className="writing">
          <div className="answer-pane">{answer}</div>
          <div ref={dock} className="dock">
            {parts.check}
            <div className="dock-verdict">
              {parts.summary}
              <button className="button plain open-verdict" onClick={openVerdict}>
                Details
              </button>
            </div>
          </div>
        </div>
        <div className="actions row">{parts.buttons}</div>
        {footer && <div className="workspace-footer">{footer}</div>}
        <div
          ref={verdict}
          className="verdict-pane stack"
          role="group"
          aria-label="Verdict"
          tabIndex={0}
        >
          {parts.help}
          {children}
        </div>
      </div>
    </LinksContext>
  );
}
