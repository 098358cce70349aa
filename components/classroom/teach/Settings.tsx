import type { ReactNode } from "react";
import type { ModelUse } from "@/lib/server/lab/class-model";
import { Field } from "../../ui/Field";
import { Form } from "../forms/Form";
import { TimeZoneField } from "../forms/TimeZoneField";
import { Staff, type StaffProps } from "../staff/Staff";
import { Section } from "../../ui/parts";
import { ClassModel } from "./ClassModel";

export function FirstDueField(): ReactNode {
  return (
    <Field
      label="New date of the first due time"
      hint="All other times move by the same number of days. If you leave it empty, the copy has no times. A graded assignment with no opening time is hidden until you set one."
      name="firstDue"
      type="date"
      required={false}
    />
  );
}

export function Settings({
  modelUse,
  ...props
}: StaffProps & { modelUse: ModelUse | undefined }): ReactNode {
  const { taught, isOwner } = props;
  const classId = taught.id;
  return (
    <>
      <Section title="Name and time zone">
        <Form operation="updateClass" values={{ classId }} submit="Save">
          <Field label="Name" name="name" defaultValue={taught.name} />
          <TimeZoneField
            zone={taught.timeZone}
            hint="Existing due times stay at the same moment, and are shown in the new zone."
          />
        </Form>
      </Section>
      <Staff {...props} />
      <ClassModel {...{ taught, modelUse }} />
      <Section
        title="Copy for next term"
        lead="The copy has these assignments and sections, a new code, and no students or other staff."
      >
        <Form operation="copyClass" values={{ classId }} submit="Make the copy">
          <Field label="Name of the copy" name="name" />
          <FirstDueField />
        </Form>
      </Section>
      {isOwner && (
        <Section
          title="Delete the class"
          lead="Its roster, assignments, comments and all its students’ work are deleted too, permanently. Export the grades first."
        >
          <Form operation="deleteClass" values={{ classId }} submit="Delete it all" look="danger">
            <Field label="Type the class’s name to confirm" name="name" />
          </Form>
        </Section>
      )}
    </>
  );
}
