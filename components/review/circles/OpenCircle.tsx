"use client";

import type { ReactNode } from "react";
import { Field } from "../../ui/Field";
import { Form } from "../../classroom/forms/Form";
import { SavedField } from "../../classroom/forms/SavedField";
import { CODE_FIELD } from "../../editor/code-field";
import { CIRCLE_TEXT } from "./OpenCircleButton";

/** `children` stand under the name. */
export function OpenCircle({ children }: { children: ReactNode }): ReactNode {
  return (
    <Form operation="openCircle" submit="Open the circle" look="primary" clears>
      <Field label="Name of the circle" name="title" />
      <Field label="Your name" name="name" autoComplete="name" />
      {children}
      <SavedField
        {...CODE_FIELD}
        className="monospaced"
        label="Your tools"
        hint="One or several, as JSON, Python, JavaScript or YAML. You can also add them later."
        name="text"
        rows={6}
        required={false}
        keptAs={CIRCLE_TEXT}
      />
    </Form>
  );
}
