import type { ReactNode } from "react";
import type { OtherPerson, Presence, Seat } from "@/lib/server/accounts/presence";
import { WHO_CAN_READ } from "../../review/circles/who-can-read";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Mark";
import { Page } from "../../ui/Page";
import { Field, Checkbox } from "../../ui/Field";
import { Form } from "../forms/Form";
import { Section } from "../../ui/parts";

export function SignedInNotice({
  seats,
  accountName,
  path,
}: Presence & { path: string }): ReactNode {
  const name = accountName ?? seats[0]?.name;
  return (
    name && (
      <Note tone="unsure">
        <p>
          This browser is signed in as <strong>{name}</strong>. If that is not you,{" "}
          <Link href={`/sign-out?next=${path}`}>sign out first</Link>.
        </p>
      </Note>
    )
  );
}

/** Lets one person go by two names. Without it, another name is refused. */
export function SamePerson({ seats, accountName }: Presence): ReactNode {
  const name = accountName ?? seats[0]?.name;
  return (
    name && (
      <Checkbox name="isSamePerson">
        I am also <bdi>{name}</bdi>, and use another name here
      </Checkbox>
    )
  );
}

export function SeatList({ seats }: Pick<Presence, "seats">): ReactNode {
  return (
    <ul className="lines bare-list">
      {seats.map(({ kind, classId, className, name }) => (
        <li key={classId}>
          <Link href={`/${kind}/${classId}`}>{className}</Link>
          <span className="quiet">as {name}</span>
        </li>
      ))}
    </ul>
  );
}

export function ClassesPage({
  seats,
  isInstructor,
  hasLms,
}: {
  seats: Seat[];
  isInstructor: boolean;
  hasLms: boolean;
}): ReactNode {
  const classes = seats.filter(({ kind }) => kind === "class");
  return (
    <Page
      title="Class"
      lead="Studying alone needs no account. In a class, your instructor sees your answers and you see what is due."
    >
      {classes.length > 0 && (
        <Section title="Your classes">
          <SeatList seats={classes} />
        </Section>
      )}
      {hasLms && classes.length === 0 && !isInstructor && (
        <Note tone="none">
          Is your class in Canvas, Moodle or another LMS? Open Toolwright from your course there.
          That signs you in, and you need no code.
        </Note>
      )}
      <Section
        title="Join a class"
        lead="If you have joined before, on any device, open your personal link instead."
      >
        <Form operation="findClass" submit="Continue" look="primary">
          <Field
            label="Class code"
            name="code"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
          />
        </Form>
      </Section>
      <Section title="Review with colleagues" lead="A circle needs no instructor.">
        <p>
          <Link className="button" href="/circles">
            Review circles
          </Link>
        </p>
      </Section>
      <Section title="Teach">
        <p>
          <Link className="button" href="/teach">
            {isInstructor ? "The classes that you teach" : "Sign in as an instructor"}
          </Link>
        </p>
      </Section>
    </Page>
  );
}

type Join = {
  kind: Seat["kind"];
  classId: string;
  className: string;
  joinKey: string;
  hasRoster: boolean;
  obstacle?: string;
  presence: Presence;
};

export function JoinPage({
  kind,
  classId,
  className,
  joinKey,
  hasRoster,
  obstacle,
  presence,
}: Join): ReactNode {
  const seat = presence.seats.find((each) => each.classId === classId);
  return (
    <Page title={`Join ${className}`}>
      <SignedInNotice
        {...presence}
        path={`/join/${joinKey}`}
        seats={seat ? [seat] : presence.seats}
      />
      {seat && (
        <p>
          <Link className="button primary" href={`/${kind}/${classId}`}>
            Continue as {seat.name}
          </Link>
        </p>
      )}
      {!seat && obstacle && <p className="lead">{obstacle}</p>}
      {!seat && !obstacle && (
        <>
          <Form operation="join" values={{ key: joinKey }} submit="Join" look="primary">
            <Field
              label="Your name"
              hint={
                kind === "circle"
                  ? WHO_CAN_READ
                  : `${hasRoster ? "Write it as it appears in the class list. " : ""}Instructors see it with your answers and drafts. Classmates see it on your comments, and in reviews that are not anonymous.`
              }
              name="name"
              autoComplete="name"
            />
            <SamePerson {...presence} />
          </Form>
          <p className="quiet small">
            Joined before? Open your personal link instead, or you will be in the {kind} twice.{" "}
            {kind === "class" && "Your instructor can send it again."}
          </p>
        </>
      )}
    </Page>
  );
}

export function PersonalLinkPage({
  token,
  seat,
  presence,
  other,
}: {
  token: string;
  seat: Seat;
  presence: Presence;
  other: OtherPerson | undefined;
}): ReactNode {
  const isSeated = presence.seats.some(({ enrolmentId }) => enrolmentId === seat.enrolmentId);
  return (
    <Page
      title={seat.className}
      lead={`This is the personal link of ${seat.name}. Anyone who has it can work as that person.`}
    >
      {!isSeated && <SignedInNotice {...presence} path="/me" />}
      <Form
        operation="followPersonalLink"
        values={{ token }}
        submit={`Continue as ${seat.name}`}
        look={other ? undefined : "primary"}
        replaces
      >
        {other?.mayBeSame && <SamePerson {...presence} />}
      </Form>
    </Page>
  );
}
