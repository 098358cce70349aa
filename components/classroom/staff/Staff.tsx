import type { ReactNode } from "react";
import { listOf } from "@/lib/checker/wording";
import { hasPassword } from "@/lib/server/accounts/passwordless";
import { shownTime } from "@/lib/server/assignments/times";
import type { OpenInvitation, StaffMember } from "@/lib/server/classes/staff";
import type { StaffRole } from "@/lib/server/db/tables";
import type { Class } from "@/lib/server/groups";
import type { Section as ClassSection } from "@/lib/server/sections/sections";
import { Field } from "../../ui/Field";
import { Section } from "../../ui/parts";
import { Form } from "../forms/Form";
import { RoleFields } from "./RoleFields";

export type StaffProps = {
  taught: Class;
  staff: StaffMember[];
  invitations: OpenInvitation[];
  sections: ClassSection[];
  isOwner: boolean;
  mayManage: (role: StaffRole) => boolean;
};

function dutiesInWords(
  { role, sectionIds }: StaffMember | OpenInvitation,
  sections: ClassSection[],
): string {
  if (role === "instructor") return "Co-instructor";
  const names = sections.filter(({ id }) => sectionIds.includes(id)).map(({ name }) => name);
  return names.length > 0
    ? `Assistant for ${listOf(names)}`
    : "Assistant with no section, who sees no students";
}

function Member({ member, ...props }: StaffProps & { member: StaffMember }): ReactNode {
  const { taught, sections, isOwner, mayManage } = props;
  const { id: userId, name, email, role, sectionIds } = member;
  const classId = taught.id;
  return (
    <li>
      <p className="typed">
        <strong>{name}</strong>{" "}
        <span className="quiet">{hasPassword(member) ? email : "signs in through the LMS"}</span>
      </p>
      <p className="small">{member.isOwner ? "Owner" : dutiesInWords(member, sections)}</p>
      {!member.isOwner && mayManage(role) && (
        <details>
          <summary>Change or remove {name}</summary>
          <Form
            operation="changeRole"
            values={{ classId, userId }}
            lists={["sectionIds"]}
            submit="Save the change"
          >
            <RoleFields key={role} {...{ classId, sections, isOwner, role, sectionIds }} />
          </Form>
          <Form
            operation="removeTeacher"
            values={{ classId, userId }}
            submit="Remove from the class"
            look="danger"
            confirm={`Remove ${name} from this class? Their decisions stay, with their name.`}
          />
        </details>
      )}
    </li>
  );
}

function Invitations({ taught, invitations, sections, mayManage }: StaffProps): ReactNode {
  if (invitations.length === 0) return null;
  return (
    <>
      <h3>Open invitations</h3>
      <ul className="lines column bare-list">
        {invitations.map((invitation) => (
          <li key={invitation.id}>
            <div className="typed">
              <p>
                {invitation.label && <strong>{invitation.label}: </strong>}
                {dutiesInWords(invitation, sections)}
              </p>
              <p className="quiet small">
                Works until {shownTime(invitation.expiresAt, taught.timeZone)}
              </p>
            </div>
            {mayManage(invitation.role) && (
              <Form
                operation="withdrawInvitation"
                values={{ classId: taught.id, invitationId: invitation.id }}
                submit="Withdraw"
                look="plain"
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Staff(props: StaffProps): ReactNode {
  const { taught, staff, sections, isOwner } = props;
  const classId = taught.id;
  return (
    <Section
      id="staff"
      title="Staff"
      lead="Any instructor can invite and remove assistants. Only the owner can change the instructors."
    >
      <ul className="lines stacked column bare-list">
        {staff.map((member) => (
          <Member key={member.id} member={member} {...props} />
        ))}
      </ul>
      <h3>{isOwner ? "Invite somebody" : "Invite an assistant"}</h3>
      <Form
        operation="inviteTeacher"
        values={{ classId }}
        lists={["sectionIds"]}
        submit="Make the invitation"
      >
        <Field
          label="Who it is for (optional)"
          hint="A note for the list of open invitations. No mail is sent."
          name="label"
          required={false}
        />
        <RoleFields {...{ classId, sections, isOwner }} role="assistant" sectionIds={[]} />
      </Form>
      <Invitations {...props} />
    </Section>
  );
}
