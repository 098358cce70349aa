"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Field, Select } from "../../ui/Field";
import { Note } from "../../ui/Mark";
import { Section } from "../../ui/parts";
import { Form } from "../forms/Form";

type Props = {
  values: { classId: string; studentId: string };
  /** The name in the row of the roster that the student has claimed, if any. */
  rowName: string | undefined;
  /** What each did, in words, if two sign-ins have used the row. */
  visitors: { first: string; later: string } | undefined;
};

export function Unlink({ values, rowName, visitors }: Props): ReactNode {
  const router = useRouter();
  // The form goes once it has done its work, and what the instructor must do next has to stay.
  const [said, setSaid] = useState<string>();
  if (rowName === undefined)
    return <div role="status">{said && <Note tone="pass">{said}</Note>}</div>;

  return (
    <Section
      title="The wrong row?"
      lead="The work stays with the person whom you name, unless you are asked about a second sign-in. The row becomes free, and gets a new invitation."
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
        {visitors && (
          <>
            <p>Two sign-ins have used this row.</p>
            <ul>
              <li>The first {visitors.first}.</li>
              <li>A later one, by the invitation, {visitors.later}.</li>
            </ul>
            <Select
              label={`Which is ${rowName}`}
              hint="That sign-in’s attempts and drafts go back to the row."
              name="rightful"
              required
              options={[
                ["", "Choose"],
                ["first", "The first"],
                ["later", "The later one"],
                ["neither", "Neither"],
              ]}
            />
          </>
        )}
      </Form>
    </Section>
  );
}
