import type { ReactNode } from "react";
import type { Assignment } from "@/lib/server/assignments/assignment";
import type { Insight } from "@/lib/server/insight/insight";
import { Link } from "../../ui/Link";
import { JoinDetails, type Joinable } from "../teach/JoinDetails";
import { LiveInsight } from "./LiveInsight";

type Props = { assignments: Assignment[]; assignmentId: string | undefined; insight: Insight };

const queryFor = (assignmentId: string | undefined): string =>
  assignmentId ? `?assignment=${assignmentId}` : "";

function Scopes({ path, assignments, assignmentId }: Props & { path: string }): ReactNode {
  return (
    <nav className="scopes" aria-label="What the charts cover">
      {[{ id: undefined, title: "The whole course" }, ...assignments].map(({ id, title }) => (
        <Link
          key={id ?? ""}
          href={path + queryFor(id)}
          aria-current={id === assignmentId ? "true" : undefined}
        >
          {title}
        </Link>
      ))}
    </nav>
  );
}

export function InsightPage({ classId, ...props }: Props & { classId: string }): ReactNode {
  const { assignmentId, insight } = props;
  return (
    <>
      <div className="row spread">
        <Scopes path={`/teach/${classId}/insight`} {...props} />
        <a
          className="button"
          href={`/teach/${classId}/projector${queryFor(assignmentId)}`}
          target="_blank"
        >
          Projector view
        </a>
      </div>
      <LiveInsight
        key={assignmentId}
        classId={classId}
        assignmentId={assignmentId}
        first={insight}
      />
    </>
  );
}

/** Holds no student's name, and no link to a page that does. */
export function ProjectorPage({ taught, base, ...props }: Props & Joinable): ReactNode {
  const { assignmentId, insight } = props;
  return (
    <main id="main" className="page projector stack loose">
      <header className="projector-header">
        <div className="stack">
          <h1>{taught.name}</h1>
          <Scopes path={`/teach/${taught.id}/projector`} {...props} />
        </div>
        {taught.isJoinable === 1 && (
          <details open>
            <summary>How to join</summary>
            <JoinDetails taught={taught} base={base} />
          </details>
        )}
      </header>
      <LiveInsight
        key={assignmentId}
        classId={taught.id}
        assignmentId={assignmentId}
        first={insight}
      />
    </main>
  );
}
