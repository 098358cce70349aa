import "./links.css";
import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import type { Assignment } from "@/lib/server/assignments/assignment";
import { shownTime } from "@/lib/server/assignments/times";
import type { Course } from "@/lib/server/lti/courses";
import type { Column } from "@/lib/server/lti/links/columns";
import { mayChangeColumns, mayListColumns } from "@/lib/server/lti/links/line-items";
import type { ColumnCheck } from "@/lib/server/lti/links/schedule";
import type { Standing } from "@/lib/server/lti/links/standing";
import { Form } from "../classroom/forms/Form";
import { Link } from "../ui/Link";
import { Note, type Tone } from "../ui/Mark";
import { Empty, Section, Tag } from "../ui/parts";
import { ColumnForm } from "./ColumnForm";

type Props = {
  course: Course;
  standings: Standing[];
  check: ColumnCheck | undefined;
  zone: string;
};

const MISSING: Record<NonNullable<Standing["missing"]>, [Tone, tag: string, detail: string]> = {
  picked: [
    "unsure",
    "Waiting for the LMS",
    "Its marks are not sent yet. The column is added when you save the link in the LMS, or when the link is first opened.",
  ],
  wanted: ["unsure", "Not added yet", "Its marks are sent once it has a column."],
  requested: ["unsure", "Being added", "The LMS has not confirmed it yet."],
  deleted: ["fail", "Deleted in the LMS", "Its marks are not being sent."],
};

function Differences(props: { column: Column; assignment: Assignment; course: Course }): ReactNode {
  const { id: columnId, classId, label, scoreMaximum } = props.column;
  const { title, points } = props.assignment;
  const isRenamed = label !== null && label !== title;
  const isScaled = scoreMaximum !== null && scoreMaximum !== points;
  if (!isRenamed && !isScaled) return null;
  return (
    <div className="stack tight">
      <p className="quiet">
        {isRenamed && `The LMS calls it “${label}”. `}
        {isScaled && `It has ${count(scoreMaximum, "point")} in the LMS`}
        {isScaled && (points > 0 ? ", and marks are scaled to that." : ".")}
      </p>
      {points > 0 && mayChangeColumns(props.course) && (
        <ColumnForm
          operation="updateColumn"
          values={{ classId, columnId }}
          submit="Update the column"
          confirm={`In the LMS, call this column “${title}” and give it ${count(points, "point")}?`}
        />
      )}
    </div>
  );
}

function Entry({ assignment, columns, missing, course }: Standing & { course: Course }): ReactNode {
  const { id: assignmentId, classId, title, points } = assignment;
  const [tone, tag, detail] = missing ? MISSING[missing] : [];
  const needsColumn = columns.length === 0 && points > 0;
  return (
    <li className="stack tight" tabIndex={-1}>
      <div className="column-heading">
        <span>
          <strong>{title}</strong> <span className="quiet whole">· {count(points, "point")}</span>
        </span>
        {columns.length > 0 ? (
          <Tag tone="pass">Has {columns.length > 1 ? `${columns.length} columns` : "a column"}</Tag>
        ) : (
          <Tag tone={tone}>{tag ?? "No column"}</Tag>
        )}
      </div>
      {needsColumn && detail && <p className="quiet">{detail}</p>}
      {columns.length > 1 && (
        <p className="quiet">Each gets the marks. Delete any in the LMS that you do not need.</p>
      )}
      {columns.map((column) => (
        <Differences key={column.url} {...{ column, assignment, course }} />
      ))}
      {needsColumn && missing !== "requested" && mayChangeColumns(course) && (
        <ColumnForm
          operation="addColumn"
          values={{ classId, assignmentId }}
          submit="Add a column"
          confirm={
            missing === "picked"
              ? "If you still have this link’s form open in the LMS, saving it makes a second column. Add one now?"
              : undefined
          }
        />
      )}
    </li>
  );
}

export function Columns({ course, standings, check, zone }: Props): ReactNode {
  const { classId } = course;
  return (
    <Section
      id="columns"
      title="Gradebook columns"
      lead="Pick an assignment inside the LMS to give it a link and a column. A column that you add here has no link."
    >
      {!mayChangeColumns(course) && (
        <Note tone="unsure">
          {mayListColumns(course)
            ? "The LMS does not let Toolwright add or change columns, so pick each assignment there."
            : "The LMS does not let Toolwright list its columns. Open each link there once, so that its column is found."}{" "}
          The LMS’s administrator can allow this.
        </Note>
      )}
      {check?.failure && (
        <Note tone="fail">The columns could not be brought up to date. {check.failure}</Note>
      )}
      {standings.length === 0 ? (
        <Empty>
          Nothing is assigned yet.{" "}
          <Link href={`/teach/${classId}/assignments/new`}>Make an assignment</Link> first.
        </Empty>
      ) : (
        <ul className="lines stacked column bare-list">
          {standings.map((standing) => (
            <Entry key={standing.assignment.id} course={course} {...standing} />
          ))}
        </ul>
      )}
      {standings.length > 0 && mayListColumns(course) && (
        <Form operation="findColumns" values={{ classId }} submit="Check the columns now">
          {check?.checkedAt && (
            <p className="quiet small">Last checked {shownTime(check.checkedAt, zone)}.</p>
          )}
        </Form>
      )}
    </Section>
  );
}
