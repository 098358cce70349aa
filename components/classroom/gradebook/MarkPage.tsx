import type { ReactNode } from "react";
import { percent } from "@/lib/checker/wording";
import { roundPoints } from "@/lib/server/assignments/assignment";
import { shownTime } from "@/lib/server/assignments/times";
import { titleOf, type Catalogue } from "@/lib/catalogue/catalogue";
import type { Student } from "@/lib/server/classes/enrolments";
import type { Row } from "@/lib/server/db/tables";
import type { MarkedAssignment } from "@/lib/server/gradebook/gradebook";
import type { ClaimDecision } from "@/lib/server/gradebook/history";
import {
  claimsIn,
  claimsToBeOnTime,
  countedTime,
  type ItemMark,
} from "@/lib/server/gradebook/mark";
import type { Status } from "@/lib/server/lti/marks/status";
import { MarkInLms } from "../../lti/MarkInLms";
import { ReviewShares } from "../../review/words";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Mark";
import { Inline } from "../../ui/Text";
import { Field, TextArea } from "../../ui/Field";
import { Form } from "../forms/Form";
import { Section, Tag } from "../../ui/parts";
import { Concessions } from "../graded/Concessions";
import { EXCLUSION_WORDS } from "../graded/exclusion-words";
import { StudentLink } from "../students/StudentLink";
import { OnTimeClaim } from "./OnTimeClaim";
import { DueLine, gradeInWords, MarkTags } from "./words";

type Props = MarkedAssignment & {
  student: Student;
  zone: string;
  course: Catalogue;
  overrides: Row<"override">[];
  claimDecisions: ClaimDecision[];
  lmsStatus: Status | undefined;
  isInstructor: boolean;
};

function Attempts({
  item,
  assignment,
  mark: { deadline },
  student,
  zone,
  course,
  claimDecisions,
}: Props & { item: ItemMark }): ReactNode {
  function claimInWords({ id, claim }: ItemMark["tries"][number]): string {
    const by = claimDecisions.find((decision) => decision.id === id)?.by;
    return `claim ${claim ?? "undecided"}${by ? ` by ${by}` : ""}`;
  }
  const exclusionOf = (attemptId: string): ReactNode => {
    const exclusion = item.exclusions?.get(attemptId);
    return exclusion && <Tag>{EXCLUSION_WORDS[exclusion]}</Tag>;
  };
  return (
    <li className="stack tight">
      <div className="row spread">
        <strong>
          <Inline text={item.exercise ? titleOf(course, item.exercise) : "Not drawn yet"} />
        </strong>
        <span className="figure-cell">
          {item.best ? roundPoints(item.earned) : "–"} / {item.points}
        </span>
      </div>
      {item.review && (
        <>
          <ReviewShares {...item.review} />
          <Link href={`/teach/${student.classId}/reviews/${assignment.round?.id}/${student.id}`}>
            Their versions and reviews
          </Link>
        </>
      )}
      <ol className="attempts small">
        {item.tries.map((attempt) => (
          <li key={attempt.id}>
            <Link href={`/teach/${student.classId}/attempts/${attempt.id}`}>
              {attempt.score === null ? "Pending" : percent(attempt.score)},{" "}
              {shownTime(attempt.receivedAt, zone)}
            </Link>
            <span className="tags">
              {attempt === item.best && <Tag tone="pass">counts</Tag>}
              {exclusionOf(attempt.id)}
              {attempt.unsure === 1 && <Tag tone="unsure">unsure line</Tag>}
              {deadline !== null && countedTime(attempt) > deadline && <Tag tone="fail">late</Tag>}
              {claimsToBeOnTime(attempt, deadline) && (
                <Tag tone="unsure">{claimInWords(attempt)}</Tag>
              )}
              {attempt.sawSolution === 1 && <Tag>saw solution</Tag>}
            </span>
          </li>
        ))}
      </ol>
    </li>
  );
}

function Overrides({ assignment, mark, student, zone, overrides, isInstructor }: Props): ReactNode {
  if (!isInstructor && overrides.length === 0) return null;
  const outcomeOf = ({ kind, points }: Row<"override">): string =>
    ({
      points: `set the mark to ${points}`,
      excused: "excused it",
      withdrawn: "withdrew the override",
    })[kind];
  return (
    <Section title="Override">
      {isInstructor && (
        <Form
          operation="override"
          values={{ classId: student.classId, assignmentId: assignment.id, studentId: student.id }}
          clears
          submit={[
            { label: "Set the mark", name: "kind", value: "points" },
            { label: "Excuse", name: "kind", value: "excused" },
            ...(mark.override
              ? [{ label: "Withdraw the override", name: "kind", value: "withdrawn" }]
              : []),
          ]}
        >
          <Field
            label={`Mark, out of ${assignment.points}`}
            hint="It can be higher, for extra credit."
            name="points"
            type="number"
            min={0}
            step="any"
            required={false}
          />
          <TextArea label="Reason" hint="The student sees it." name="reason" />
        </Form>
      )}
      {overrides.map((each) => (
        <p key={each.id} className="typed small">
          <span className="quiet">
            {shownTime(each.at, zone)}, {each.madeBy} {outcomeOf(each)}:
          </span>{" "}
          {each.reason}
        </p>
      ))}
    </Section>
  );
}

export function MarkPage(props: Props): ReactNode {
  const { assignment, mark, student, zone, lmsStatus, isInstructor } = props;
  const hasClaims = claimsIn(mark).length > 0;
  return (
    <div className="two-columns">
      <Section
        title={
          <>
            <StudentLink student={student} />: {assignment.title}
          </>
        }
      >
        <p>
          <strong className="grade">{gradeInWords(mark, assignment)}</strong>{" "}
          <span className="quiet">
            {mark.override && `Attempts earned ${mark.earned}. `}
            {mark.hasStarted ? `First tries earned ${mark.firstTry}.` : "Not started."}
          </span>
          <MarkTags mark={mark} />
        </p>
        <DueLine assignment={assignment} extraDays={mark.extraDays} zone={zone} />
        {mark.awaitsRuling && (
          <Note tone="unsure">
            <p>
              An attempt that counts has a line that the checker is unsure of. Open it below, or
              decide it with others like it under{" "}
              <Link href={`/teach/${student.classId}/queue#unsure`}>To decide</Link>.
            </p>
          </Note>
        )}
        {isInstructor && hasClaims && <OnTimeClaim {...{ assignment, mark, student, zone }} />}
        {assignment.graded && mark.items.some(({ exercise }) => exercise) && (
          <p>
            <Link
              href={`/teach/${student.classId}/keys?assignment=${assignment.id}&student=${student.id}`}
            >
              The questions that they got, with the keys
            </Link>
          </p>
        )}
        <ul className="lines stacked bare-list">
          {mark.items.map((item) => (
            <Attempts key={item.slot ?? item.exercise} item={item} {...props} />
          ))}
        </ul>
      </Section>
      <div className="stack loose">
        {lmsStatus && (
          <MarkInLms
            status={lmsStatus}
            cell={{ classId: student.classId, assignmentId: assignment.id, studentId: student.id }}
            {...{ zone, isInstructor }}
          />
        )}
        {isInstructor && assignment.dueAt !== null && (
          <Section title="Extension">
            <Form
              operation="extend"
              values={{
                classId: student.classId,
                assignmentId: assignment.id,
                studentId: student.id,
              }}
              submit="Save the extension"
            >
              <Field
                label="Extra days"
                hint="In calendar days. The time of day stays the same. 0 removes the extension."
                name="days"
                type="number"
                min={0}
                max={365}
                defaultValue={mark.extraDays}
              />
              {assignment.graded?.feedback === "due" && mark.hasStarted && (
                <p className="quiet small">
                  After the due time, this student may have seen their feedback. An extension then
                  lets them replace their answers, if they have tries left.
                </p>
              )}
            </Form>
          </Section>
        )}
        {isInstructor && <Concessions {...{ assignment, mark, student }} />}
        <Overrides {...props} />
      </div>
    </div>
  );
}
