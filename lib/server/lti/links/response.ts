/** The message that takes the instructor's choice back to the LMS. See Deep Linking 2.0. */
import { deadlineOf, originOf, type Assignment } from "../../assignments/assignment";
import { newToken } from "../../ids";
import { sectionTimesOf } from "../../sections/times";
import { signAsTool } from "../keys";
import { CLAIMS, LTI_VERSION } from "../names";
import { termsOf, type Terms } from "./line-items";
import type { Picking } from "./tickets";

export const LINK_TYPE = "ltiResourceLink";

export type ContentItem = {
  type: typeof LINK_TYPE;
  title: string;
  url: string;
  custom?: { assignment_id: string };
  lineItem?: Terms;
  available?: { startDateTime: string };
  submission?: { endDateTime: string };
};

const dateTimeOf = (instant: number): string =>
  new Date(instant).toISOString().replace(/\.\d+Z$/, "Z");

/**
 * Only the times that hold for every student. A link is never closed, since Canvas would then keep
 * out a student with an extension, and everybody who comes back for their result.
 */
async function commonTimesOf(
  picking: Picking,
  assignment: Assignment,
): Promise<Pick<ContentItem, "available" | "submission">> {
  const { id, opensAt } = assignment;
  const ofSections = (await sectionTimesOf(picking)).filter((time) => time.assignmentId === id);
  const extension = await picking.db
    .selectFrom("extension")
    .select("days")
    .where("assignmentId", "=", id)
    .where("days", ">", 0)
    .executeTakeFirst();
  const deadline = deadlineOf(assignment, 0, picking.group.timeZone);
  const opensForAll = opensAt !== null && ofSections.every((time) => time.opensAt === null);
  const isDueForAll =
    deadline !== null && !extension && ofSections.every((time) => time.dueAt === null);
  return {
    ...(opensForAll && { available: { startDateTime: dateTimeOf(opensAt) } }),
    ...(isDueForAll && { submission: { endDateTime: dateTimeOf(deadline) } }),
  };
}

export const linkToClass = ({ base, group }: Picking): ContentItem => ({
  type: LINK_TYPE,
  title: group.name,
  url: `${base}/lti/launch`,
});

export async function linkToAssignment(
  picking: Picking,
  assignment: Assignment,
  { withColumn }: { withColumn: boolean },
): Promise<ContentItem> {
  const custom = { assignment_id: originOf(assignment) };
  // Canvas lists a column with its link's address, and not always with its `resourceId`.
  const query = picking.course.platform.product === "canvas" && `?${new URLSearchParams(custom)}`;
  return {
    type: LINK_TYPE,
    title: assignment.title,
    url: `${picking.base}/lti/launch${query || ""}`,
    custom,
    ...(withColumn && { lineItem: termsOf(assignment) }),
    ...(await commonTimesOf(picking, assignment)),
  };
}

export function signResponse(
  { db, course, settings }: Picking,
  items: ContentItem[],
): Promise<string> {
  return signAsTool(db, {
    iss: course.platform.clientId,
    aud: course.platform.issuer,
    nonce: newToken(),
    [CLAIMS.messageType]: "LtiDeepLinkingResponse",
    [CLAIMS.version]: LTI_VERSION,
    [CLAIMS.deploymentId]: course.deploymentId,
    [CLAIMS.contentItems]: items,
    [CLAIMS.data]: settings.data,
  });
}
