/** The pages between an LMS and a class, for the launches that need an answer from a person. */
import type { ReactNode } from "react";
import type { ClassChoice } from "@/lib/server/lti/launch/set-up";
import { Form } from "../classroom/forms/Form";
import { TimeZoneField } from "../classroom/forms/TimeZoneField";
import { FirstDueField } from "../classroom/teach/Settings";
import { Field, Select, type Option } from "../ui/Field";
import { Link } from "../ui/Link";
import { Page } from "../ui/Page";
import { Section } from "../ui/parts";
import { LinkAccount } from "./LinkAccount";

export function LaunchEnded(): ReactNode {
  return (
    <Page
      title="This page has expired"
      lead="Go back to your course in your LMS, and open Toolwright again."
    >
      <p>
        <Link className="button" href="/class">
          See your classes
        </Link>
      </p>
    </Page>
  );
}

type SetUp = {
  state: string;
  courseTitle: string;
  accountName: string;
  mayLinkAccount: boolean;
  classes: ClassChoice[];
};

const optionsOf = (classes: ClassChoice[]): Option[] => classes.map(({ id, name }) => [id, name]);

export function SetUpPage(props: SetUp): ReactNode {
  const { state, courseTitle, accountName, mayLinkAccount, classes } = props;
  const unlinked = classes.filter(({ mayLink }) => mayLink);
  return (
    <Page
      title="Set up a class"
      lead={`The course “${courseTitle}” has no class in Toolwright yet, so its students cannot start. You are signed in as ${accountName}.`}
    >
      {mayLinkAccount && <LinkAccount />}
      <Section title="Make a new class">
        <Form
          operation="linkNewClass"
          values={{ state }}
          submit="Create the class"
          look="primary"
          replaces
        >
          <Field label="Name of the class" name="name" defaultValue={courseTitle} />
          <TimeZoneField hint="Every due time is set and shown in this zone." />
        </Form>
      </Section>
      {unlinked.length > 0 && (
        <Section
          title="Link one of your classes"
          lead="It keeps its students and their work. The course’s instructors and assistants join its staff."
        >
          <Form operation="linkClass" values={{ state }} submit="Link the class" replaces>
            <Select label="Class to link" name="classId" options={optionsOf(unlinked)} />
          </Form>
        </Section>
      )}
      {classes.length > 0 && (
        <Section
          title="Copy a class"
          lead="For a new term. The copy has the same assignments and sections, and no students."
        >
          <Form operation="linkCopiedClass" values={{ state }} submit="Make the copy" replaces>
            <Select label="Class to copy" name="classId" options={optionsOf(classes)} />
            <Field label="Name of the copy" name="name" defaultValue={courseTitle} />
            <FirstDueField />
          </Form>
        </Section>
      )}
    </Page>
  );
}

type Confirm = { state: string; joinedAs: string; nameInLms: string | undefined };

export function ConfirmPage({ state, joinedAs, nameInLms }: Confirm): ReactNode {
  return (
    <Page
      title="Is this you?"
      lead={
        <>
          Somebody has joined this class in this browser as <bdi>{joinedAs}</bdi>.{" "}
          {nameInLms && (
            <>
              Your LMS knows you as <bdi>{nameInLms}</bdi>.
            </>
          )}
        </>
      }
    >
      <Form
        operation="confirmLaunch"
        values={{ state }}
        submit={[
          { label: "Yes, that is me", name: "isSamePerson", value: "yes" },
          { label: "No, that is somebody else", name: "isSamePerson", value: "no" },
        ]}
        replaces
      >
        <p>
          If it is you, you keep that work and it counts towards your marks. If not, that person is
          signed out here and their work stays theirs.
        </p>
      </Form>
    </Page>
  );
}
