import type { ReactNode } from "react";
import { Form } from "../classroom/forms/Form";
import { Field } from "../ui/Field";

export function AddEarlierWork({ classId }: { classId: string }): ReactNode {
  return (
    <details className="column">
      <summary>Is your earlier work in this class missing?</summary>
      <Form operation="addEarlierWork" values={{ classId }} submit="Add my earlier work">
        <p>
          If you joined this class by a link before, your work is safe. Paste your personal link to
          add that work here. You can copy the link from the class’s page, in the browser where you
          did the work. If you cannot find it, ask your instructor to match you.
        </p>
        <Field label="Your personal link" name="link" autoComplete="off" spellCheck={false} />
      </Form>
    </details>
  );
}
