"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { Unlinking } from "@/lib/server/classes/unlink";
import { Field, Select } from "../../ui/Field";
import { Note } from "../../ui/Mark";
import { Section } from "../../ui/parts";
import { Form } from "../forms/Form";

type Props = {
  values: { classId: string; studentId: string };
  rowName: string;
  /** None if nobody could be on the wrong row. */
  unlinking: Unlinking | undefined;
  /** What each did, in words, if two sign-ins have used the row. */
  visitors: { first: string; later: string } | undefined;
};

const LEADS: Record<Unlinking, string> = {
  visitor:
    "The work stays with the person whom you name, unless you are asked about a second sign-in. The row becomes free, and gets a new invitation.",
  "visitor beside LMS":
    "Somebody has come here by a link. If that is not the student from the LMS, unlink them. Their work stays with the person whom you name. Attempts and drafts made after coming from the LMS go with the row.",
  LMS: "This student from the LMS has a row of the roster that you imported. If that row is somebody else’s, unlink it. The student keeps their work, and the row becomes free.",
};

export function Unlink({ values, rowName, unlinking, visitors }: Props): ReactNode {
  const router = useRouter();
  // The form goes once it has done its work, and what the instructor must do next has to stay.
  const [said, setSaid] = useState<string>();
  if (!unlinking) return <div role="status">{said && <Note tone="pass">{said}</Note>}</div>;

  return (
    <Section title="The wrong row?" lead={LEADS[unlinking]}>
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
