import type { ReactNode } from "react";

type Props = { title: string; lead?: ReactNode; isWide?: boolean; children?: ReactNode };

/** A page under a title. */
export function Page({ title, lead, isWide, children }: Props): ReactNode {
  return (
    <main id="main" className={isWide ? "page stack loose" : "page narrow stack loose"}>
      <header className="stack tight">
        <h1>{title}</h1>
        {lead && <p className="lead">{lead}</p>}
      </header>
      {children}
    </main>
  );
}
