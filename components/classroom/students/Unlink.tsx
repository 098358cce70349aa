"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { Field, Select } from "../../ui/Field";
import { Note } from "../../ui/Mark";
import { Section } from "../../ui/parts";
import { Form } from "../forms/Form";

type Props = {
  values: { classId: string; studentId: string };
  /** The name in the row of the roster that the student has claimed, if any. */
  rowName: string | undefined;
  invitedWork: { attempts: number } | undefined;
};

export function Unlink({ values, rowName, invitedWork }: Props): ReactNode {
  const router = useRouter();
  // The form goes once it has done its work, and what the instructor must do next has to stay.
  const [said, setSaid] = useState<string>();
  if (rowName === undefined)
    return <div role="status">{said && <Note tone="pass">{said}</Note>}</div>;

  const work = invitedWork?.attempts ? count(invitedWork.attempts, "attempt") : "Some drafts";
  return (
    <Section
      title="The wrong row?"
      lead="The work stays with the person who did it. The row of the roster becomes free, and gets a new invitation."
    >
      <Form
        operation="unlinkFromRoster"
        values={values}
        submit="Unlink from the roster"
        onDone={(outcome) => {
          setSaid(outcome.said);
          router.refresh();
        }}
      >
        <Field label="Whose work this really is" name="name" />
        {invitedWork && (
          <Select
            label="Who used the row’s invitation"
            hint={`${work} came from another sign-in, by the invitation of ${rowName}.`}
            name="invitedWork"
            required
            options={[
              ["", "Choose"],
              ["row", `${rowName}: give that work back to the row`],
              ["person", "The person named above: keep it here"],
            ]}
          />
        )}
      </Form>
    </Section>
  );
}
