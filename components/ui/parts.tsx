import type { ReactNode } from "react";
import type { Tone } from "./Mark";

type Props = {
  id?: string;
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
};

export function Section({ id, title, lead, actions, children }: Props): ReactNode {
  return (
    <section id={id} className="section stack">
      <header className="stack tight">
        <div className="row spread">
          <h2>{title}</h2>
          {actions && <div className="row">{actions}</div>}
        </div>
        {lead && <p className="quiet">{lead}</p>}
      </header>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty quiet">{children}</p>;
}

export function Tag({ tone = "none", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="tag" data-tone={tone}>
      {children}
    </span>
  );
}

/** A table may be wider than a phone, and then scrolls by keyboard too. */
export function Table({
  label,
  headers,
  children,
}: {
  label: string;
  headers: ReactNode[];
  children: ReactNode;
}): ReactNode {
  return (
    <div className="table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headers.map((header, index) => (
              <th key={index} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
