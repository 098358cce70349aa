import type { ReactNode } from "react";
import { PASSWORD_LENGTH } from "@/lib/server/accounts/auth";
import type { StaffRole } from "@/lib/server/db/tables";
import { Link } from "../../ui/Link";
import { Page } from "../../ui/Page";
import { Field } from "../../ui/Field";
import { Form } from "../forms/Form";

export function NewPasswordField({ label }: { label: string }): ReactNode {
  return (
    <Field
      label={label}
      hint={`At least ${PASSWORD_LENGTH.min} characters.`}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={PASSWORD_LENGTH.min}
    />
  );
}

export function SignInPage({ next, notice }: { next?: string; notice: ReactNode }): ReactNode {
  return (
    <Page
      title="Instructors sign in"
      lead={
        <>
          Assistants sign in here too. Students need no password. They{" "}
          <Link href="/class">join with a code or a link</Link>.
        </>
      }
    >
      {notice}
      <Form operation="signIn" values={{ next }} submit="Sign in" look="primary">
        <Field label="Email address" name="email" type="email" autoComplete="username" />
        <Field label="Password" name="password" type="password" autoComplete="current-password" />
      </Form>
      <p>If you use Toolwright through an LMS, you need no password. Open it from your course.</p>
      <p className="quiet small">
        This server sends no mail. The first instructor uses the link that the server prints when it
        starts, and invites the others. If you forget your password, the server’s operator can make
        a link with <code>toolwright reset-link</code>.
      </p>
    </Page>
  );
}

type Welcome = {
  token: string;
  isFirst: boolean;
  className?: string;
  role: StaffRole;
  signedInAs?: string;
  isInstructor: boolean;
};

export function WelcomePage(props: Welcome): ReactNode {
  const { token, isFirst, className, role, signedInAs, isInstructor } = props;
  const verb = role === "assistant" ? "Assist in" : "Teach";
  const title = className ? `${verb} ${className}` : "Become an instructor";
  if (isInstructor && !className)
    return (
      <Page
        title={title}
        lead={`You are an instructor already, ${signedInAs}. Someone else can still use this link.`}
      />
    );
  if (signedInAs) {
    return (
      <Page title={title} lead={`You are signed in as ${signedInAs}.`}>
        <Form
          operation="acceptInvitation"
          values={{ token }}
          submit="Accept the invitation"
          look="primary"
        />
      </Page>
    );
  }
  return (
    <Page
      title={title}
      lead={
        isFirst
          ? "This is the first account on this server. You can invite others later."
          : "You have been invited to make an account."
      }
    >
      <Form operation="createAccount" values={{ token }} submit="Create my account" look="primary">
        <Field
          label="Your name"
          hint="Students see it on your comments and decisions."
          name="name"
          autoComplete="name"
        />
        <NewEmailField />
        <NewPasswordField label="Password" />
      </Form>
      {!isFirst && (
        <p>
          Have an account? <Link href={`/sign-in?next=/welcome/${token}`}>Sign in</Link> to accept.
        </p>
      )}
    </Page>
  );
}

export function ResetPage({ token }: { token: string }): ReactNode {
  return (
    <Page title="Choose a new password" lead="Your other devices will be signed out.">
      <Form operation="resetPassword" values={{ token }} submit="Set my password" look="primary">
        <NewPasswordField label="New password" />
      </Form>
    </Page>
  );
}

export function NewEmailField(): ReactNode {
  return (
    <Field
      label="Email address"
      hint="You sign in with it. No mail is sent."
      name="email"
      type="email"
      autoComplete="username"
    />
  );
}
