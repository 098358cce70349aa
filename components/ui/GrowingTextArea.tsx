"use client";

import {
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type ReactNode,
} from "react";

const growsByItself = (): boolean => CSS.supports("field-sizing", "content");

function fit(area: HTMLTextAreaElement): void {
  const { style, parentElement } = area;
  if (!parentElement) return;
  // The page must not get shorter while this is measured, or it would scroll.
  parentElement.style.minHeight = `${parentElement.offsetHeight}px`;
  style.height = "0";
  style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  parentElement.style.minHeight = "";
}

/** As tall as its text, also in a browser that has no `field-sizing`. */
export function GrowingTextArea({ ref, ...props }: ComponentProps<"textarea">): ReactNode {
  const own = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => own.current as HTMLTextAreaElement, []);

  useLayoutEffect(() => {
    if (own.current && !growsByItself()) fit(own.current);
  }, [props.value]);

  useEffect(() => {
    const area = own.current;
    if (!area || growsByItself()) return;
    const refit = (): void => fit(area);
    // An observer may not resize what it observes within the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(area);
    area.addEventListener("input", refit);
    return () => {
      observer.disconnect();
      area.removeEventListener("input", refit);
    };
  }, []);

  return <textarea ref={own} {...props} />;
}
