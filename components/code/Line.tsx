import type { CSSProperties, ReactNode } from "react";

const MAX_INDENT = 16;

export const hangingIndentOf = (line: string): number =>
  Math.min(MAX_INDENT, line.length - line.trimStart().length);

export function Line({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <span className="code-line" style={{ "--indent": hangingIndentOf(text) } as CSSProperties}>
      {children}
      {"\n"}
    </span>
  );
}

export function Titled({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  if (!title) return children;
  return (
    <div className="titled-code">
      <p className="eyebrow">{title}</p>
      {children}
    </div>
  );
}
