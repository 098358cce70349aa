import type { ReactNode } from "react";
import { withCommas } from "@/lib/checker/wording";
import type { Class } from "@/lib/server/groups";
import type { Delivery, Line } from "@/lib/server/lti/marks/status";
import type { Trouble } from "@/lib/server/lti/marks/trouble";
import { Form } from "../classroom/forms/Form";
import { Pages } from "../classroom/Paged";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";
import { Empty, Section, Table } from "../ui/parts";
import { StatusTag, StatusWords } from "./StatusWords";
import "./marks.css";

type Props = { taught: Class; delivery: Delivery | undefined; trouble: Trouble | undefined };

function Stopped({ classId, trouble }: { classId: string; trouble: Trouble }): ReactNode {
  const { fault, otherSender } = trouble;
  return (
    <>
      {fault && (
        <Note tone="fail">
          <p>
            <strong>Changed marks are not being sent.</strong> Toolwright keeps trying. If this
            lasts, give the server’s administrator this message:
          </p>
          <p className="typed small">{fault}</p>
        </Note>
      )}
      {otherSender && (
        <Note tone="fail">
          <p className="typed">
            <strong>This server sends no marks for this class.</strong> They were sent from{" "}
            {otherSender}, so this may be a copy with old marks.
          </p>
          <Form
            operation="sendMarksFromHere"
            values={{ classId }}
            submit="The class has moved. Send from here"
            confirm="The marks on this server will replace those in the LMS. Continue?"
          />
        </Note>
      )}
    </>
  );
}

function Tallies({ assignments }: Pick<Delivery, "assignments">): ReactNode {
  if (assignments.length === 0) return <Empty>There is no assignment yet.</Empty>;
  return (
    <div className="mark-tallies column">
      <Table
        label="Marks by assignment"
        headers={["Assignment", "Arrived", "Waiting", "Held", "Not sent"]}
      >
        {assignments.map(({ id, title, hasColumn, arrived, waiting, held, notSent }) => (
          <tr key={id}>
            <th scope="row">{title}</th>
            {hasColumn ? (
              [arrived, waiting, held, notSent].map((marks, index) => (
                <td key={index} className={marks === 0 ? "quiet" : undefined}>
                  {withCommas(marks)}
                </td>
              ))
            ) : (
              <td colSpan={4} className="quiet">
                No column in the LMS
              </td>
            )}
          </tr>
        ))}
      </Table>
    </div>
  );
}

function ProblemLine({ taught, line }: { taught: Class; line: Line }): ReactNode {
  const { student, assignment, status } = line;
  const page = assignment ? `gradebook/${assignment.id}/${student.id}` : `students/${student.id}`;
  return (
    <li>
      <div className="row spread">
        <Link href={`/teach/${taught.id}/${page}`}>
          {student.name}
          {assignment && `: ${assignment.title}`}
        </Link>
        <StatusTag status={status} />
      </div>
      <StatusWords status={status} zone={taught.timeZone} />
      {assignment && status.failure && (
        <Form
          operation="resendMark"
          values={{ classId: taught.id, assignmentId: assignment.id, studentId: student.id }}
          submit="Send again"
        />
      )}
    </li>
  );
}

export function MarkDelivery({ taught, delivery, trouble }: Props): ReactNode {
  const classId = taught.id;
  return (
    <Section
      id="marks"
      title="Marks"
      lead="New work is sent within seconds, and other changes within about a minute. A mark that fails is tried again until it arrives."
    >
      {trouble && <Stopped classId={classId} trouble={trouble} />}
      {delivery ? (
        <Tallies assignments={delivery.assignments} />
      ) : (
        <Note tone="fail">The marks could not be read. Reload the page.</Note>
      )}
      {delivery && delivery.problems.total > 0 && (
        <div className="mark-problems column stack">
          <h3>To check ({withCommas(delivery.problems.total)})</h3>
          {delivery.hasFailures && (
            <Form
              operation="resendMarks"
              values={{ classId, which: "failed" }}
              submit="Send all failed marks again"
              look="primary"
            />
          )}
          <ul className="lines stacked bare-list">
            {delivery.problems.shown.map((line) => (
              <ProblemLine key={line.student.id + line.assignment?.id} {...{ taught, line }} />
            ))}
          </ul>
          <Pages page={delivery.problems.page} pages={delivery.problems.pages} within={{}} />
        </div>
      )}
      <details className="column">
        <summary>If the LMS shows other marks</summary>
        <Form
          operation="resendMarks"
          values={{ classId, which: "all" }}
          submit="Send every mark again"
        >
          <p>
            A grade that somebody changes in the LMS stays until the mark changes here. Sending
            every mark again replaces those grades.
          </p>
        </Form>
      </details>
    </Section>
  );
}
