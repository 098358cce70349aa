import type { ReactNode } from "react";
import { listOf } from "@/lib/checker/wording";
import type { Section } from "@/lib/server/sections/sections";
import { Link } from "../../ui/Link";
import { Tabs } from "./Tabs";

export function ClassFrame({
  classId,
  name,
  assists,
  hasLms,
  children,
}: {
  classId: string;
  name: string;
  /** An assistant's sections. */
  assists: Section[] | undefined;
  hasLms: boolean;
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
        {assists && (
          <p className="quiet">
            {assists.length > 0
              ? `You are an assistant, and see the students of ${listOf(assists.map((section) => section.name))}.`
              : "You are an assistant with no section yet, so you see no students. Ask an instructor for one."}
          </p>
        )}
        <Tabs classId={classId} isInstructor={!assists} hasLms={hasLms} />
      </header>
      {children}
    </main>
  );
}
