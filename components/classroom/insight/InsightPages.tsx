import type { ReactNode } from "react";
import type { Assignment } from "@/lib/server/assignments/assignment";
import type { Insight } from "@/lib/server/insight/insight";
import type { SectionChoice } from "@/lib/server/sections/sections";
import { SignedInWindowLink } from "../../lti/SignedInWindowLink";
import { Link } from "../../ui/Link";
import { SectionFilter } from "../sections/SectionFilter";
import { JoinDetails, type Joinable } from "../teach/JoinDetails";
import { LiveInsight } from "./LiveInsight";

type Props = {
  assignments: Assignment[];
  assignmentId: string | undefined;
  filter: SectionChoice;
  insight: Insight;
};

function queryFor(assignment: string | undefined, { sectionId: section }: SectionChoice): string {
  const query = new URLSearchParams({
    ...(assignment && { assignment }),
    ...(section && { section }),
  });
  return query.size > 0 ? `?${query}` : "";
}

function Scopes({ path, assignments, assignmentId, filter }: Props & { path: string }): ReactNode {
  return (
    <nav className="scopes" aria-label="What the charts cover">
      {[{ id: undefined, title: "The whole course" }, ...assignments].map(({ id, title }) => (
        <Link
          key={id ?? ""}
          href={path + queryFor(id, filter)}
          aria-current={id === assignmentId ? "true" : undefined}
        >
          {title}
        </Link>
      ))}
    </nav>
  );
}

export function InsightPage({
  classId,
  isInstructor,
  ...props
}: Props & { classId: string; isInstructor: boolean }): ReactNode {
  const { assignmentId, filter, insight } = props;
  return (
    <>
      <div className="row spread">
        <Scopes path={`/teach/${classId}/insight`} {...props} />
        {isInstructor && (
          <SignedInWindowLink
            className="button"
            href={`/teach/${classId}/projector${queryFor(assignmentId, filter)}`}
          >
            Projector view
          </SignedInWindowLink>
        )}
      </div>
      <SectionFilter {...filter}>
        {assignmentId && <input type="hidden" name="assignment" value={assignmentId} />}
      </SectionFilter>
      <LiveInsight
        key={`${assignmentId} ${filter.sectionId}`}
        classId={classId}
        assignmentId={assignmentId}
        sectionId={filter.sectionId}
        first={insight}
      />
    </>
  );
}

/** Holds no student's name, and no link to a page that does. */
export function ProjectorPage({
  taught,
  base,
  hasLms,
  ...props
}: Props & Joinable & { hasLms: boolean }): ReactNode {
  const { assignmentId, filter, insight } = props;
  return (
    <main id="main" className="page projector stack loose">
      <header className="projector-header">
        <div className="stack">
          <h1>{taught.name}</h1>
          <Scopes path={`/teach/${taught.id}/projector`} {...props} />
        </div>
        {taught.isJoinable === 1 && !hasLms && (
          <details open>
            <summary>How to join</summary>
            <JoinDetails taught={taught} base={base} />
          </details>
        )}
      </header>
      <LiveInsight
        key={`${assignmentId} ${filter.sectionId}`}
        classId={taught.id}
        assignmentId={assignmentId}
        sectionId={filter.sectionId}
        first={insight}
      />
    </main>
  );
}
