import type { ReactNode } from "react";
import { Link } from "../../ui/Link";
import { Tabs } from "./Tabs";

export function ClassFrame({
  classId,
  name,
  children,
}: {
  classId: string;
  name: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main id="main" className="page class-frame stack loose">
      <header className="stack tight">
        <p>
          <Link className="eyebrow" href="/teach">
            Your classes
          </Link>
        </p>
        <h1>{name}</h1>
        <Tabs classId={classId} />
      </header>
      {children}
    </main>
  );
}
