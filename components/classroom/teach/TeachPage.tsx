import type { ReactNode } from "react";
import { hasPassword } from "@/lib/server/accounts/passwordless";
import type { TaughtClass } from "@/lib/server/classes/classes";
import type { Account } from "@/lib/server/visit";
import { LinkAccount } from "../../lti/LinkAccount";
import { Link } from "../../ui/Link";
import { Page } from "../../ui/Page";
import { NewEmailField, NewPasswordField } from "../accounts/AccountPages";
import { Field } from "../../ui/Field";
import { SignOutLink } from "../accounts/SignOutLink";
import { Form } from "../forms/Form";
import { TimeZoneField } from "../forms/TimeZoneField";
import { Empty, Section } from "../../ui/parts";

function ForInstructors({ hasClasses }: { hasClasses: boolean }): ReactNode {
  return (
    <>
      <Section
        title={hasClasses ? "New class" : "Create your first class"}
        lead="You get a link to post, and then choose what to assign."
      >
        <Form operation="createClass" submit="Create the class" look="primary">
          <Field label="Name of the class" name="name" />
          <TimeZoneField hint="Every due time is set and shown in this zone." />
        </Form>
      </Section>
      <Section
        title="Your exercises"
        lead="Write your own, or import them from YAML or Moodle. You can assign them in all your classes."
      >
        <p>
          <Link className="button" href="/teach/exercises">
            Open your exercises
          </Link>
        </p>
      </Section>
      <Section
        title="Other instructors"
        lead="They get their own classes, and do not see yours. To share a class, use its settings."
      >
        <Form operation="inviteInstructor" submit="Make an invitation" />
      </Section>
    </>
  );
}

function ChangePassword(): ReactNode {
  return (
    <details>
      <summary>Change your password</summary>
      <Form operation="changePassword" submit="Change it" clears>
        <Field
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label="New password" />
      </Form>
    </details>
  );
}

function AddPassword(): ReactNode {
  return (
    <details>
      <summary>Add a password</summary>
      <Form operation="addPassword" submit="Add the password">
        <p>You can then also sign in without your LMS.</p>
        <NewEmailField />
        <NewPasswordField label="New password" />
      </Form>
    </details>
  );
}

export function TeachPage({
  account,
  classes,
  isAdministrator,
}: {
  account: Account;
  classes: TaughtClass[];
  isAdministrator: boolean;
}): ReactNode {
  return (
    <Page
      title="Your classes"
      lead={
        <>
          Signed in as {account.name}
          {hasPassword(account) || ", through your LMS"}. <SignOutLink />
        </>
      }
    >
      {classes.length > 0 && (
        <ul className="lines bare-list">
          {classes.map(({ id, name, isJoinable, role }) => (
            <li key={id}>
              <Link href={`/teach/${id}`}>{name}</Link>
              <span className="quiet small">
                {role === "assistant" && "You are an assistant"}
                {role === "instructor" &&
                  (isJoinable ? "Open to join" : "Closed to joining by link")}
              </span>
            </li>
          ))}
        </ul>
      )}
      {account.role === "instructor" ? (
        <ForInstructors hasClasses={classes.length > 0} />
      ) : (
        classes.length === 0 && (
          <Empty>
            You are not on the staff of any class. An instructor can send you an invitation.
          </Empty>
        )
      )}
      {isAdministrator && (
        <Section
          title="Administration"
          lead="Connect this server to Canvas, Moodle or another LMS."
        >
          <p>
            {/* Only a full page load brings the policy that keeps it out of an LMS's frame. */}
            <a
              className="button"
              href={account.isFromLaunch ? "/sign-in?next=/admin" : "/admin"}
              target="_top"
            >
              {account.isFromLaunch ? "Sign in with your password" : "Open administration"}
            </a>
          </p>
        </Section>
      )}
      {hasPassword(account) ? (
        <ChangePassword />
      ) : (
        <>
          <LinkAccount />
          <AddPassword />
        </>
      )}
    </Page>
  );
}
