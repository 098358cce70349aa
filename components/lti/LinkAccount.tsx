import type { ReactNode } from "react";
import { Form } from "../classroom/forms/Form";
import { Field } from "../ui/Field";

export function LinkAccount(): ReactNode {
  return (
    <details>
      <summary>I already have an account with a password</summary>
      <Form operation="linkAccount" submit="Link the accounts">
        <p>
          Give that password once. Your classes and exercises are then in one account, which your
          LMS opens too.
        </p>
        <Field label="Email address" name="email" type="email" autoComplete="username" />
        <Field label="Password" name="password" type="password" autoComplete="current-password" />
      </Form>
    </details>
  );
}
