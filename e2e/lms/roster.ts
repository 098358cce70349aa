import { courseFor } from "./access";
import { check, json, type Call } from "./http";
import { SCOPES, TYPES } from "./names";
import { pageOf } from "./paging";
import { detailsOf, type Member, type School } from "./school";

const shortName = (role: string) => role.split("#").at(-1);

/** Names and Role Provisioning Services 2.0. */
export function listMembers(school: School, call: Call, courseId: string) {
  const { mode } = school;
  const course = courseFor(school, call, courseId, SCOPES.roster);
  check(call.headers.accept?.includes(TYPES.roster), 406, `Accept must be ${TYPES.roster}`);

  const rolesOf = (member: Member) =>
    member.roles ?? mode.rosterRoles?.(member.role) ?? mode.courseRoles[member.role];
  const role = call.url.searchParams.get("role");
  const listed = course.members
    .filter((member) => member.role !== "administrator")
    .filter((member) => mode.listsDropped || member.status === "Active")
    .filter(
      (member) => !role || rolesOf(member).some((name) => shortName(name) === shortName(role)),
    );

  const { items, headers } = pageOf(school, call, listed);
  const members = items.map((member) => {
    const { sourcedId, ...details } = detailsOf(school, member);
    return {
      status: member.status,
      user_id: member.id,
      roles: rolesOf(member),
      ...details,
      // Canvas, app/serializers/lti/ims/names_and_roles_serializer.rb, drops the variable here.
      lis_person_sourcedid: sourcedId?.startsWith("$") ? undefined : sourcedId,
    };
  });
  const context = { id: course.id, label: course.label, title: course.title };
  return json({ id: call.url, context, members }, { type: TYPES.roster, headers });
}
