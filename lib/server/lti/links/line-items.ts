/** The LMS's service for the columns of its gradebook, which the specification calls line items. */
import { z } from "zod";
import { originOf, type Assignment } from "../../assignments/assignment";
import type { Db } from "../../db/tables";
import { oneLine } from "../../fields";
import type { Course } from "../courses";
import { MEDIA_TYPES, SCOPES } from "../names";
import { callService, eachPage, ServiceError } from "../service";

const CANVAS_LAUNCH_URL = "https://canvas.instructure.com/lti/launch_url";

const text = z.string().transform(oneLine).nullish().catch(null);

const lineItem = z.looseObject({
  id: z.url({ protocol: /^https?$/ }),
  label: text,
  scoreMaximum: z.number().nullish().catch(null),
  resourceId: text,
  [CANVAS_LAUNCH_URL]: text,
});

export type LineItem = z.output<typeof lineItem>;
export type Terms = { label: string; scoreMaximum: number; resourceId: string };

export const mayChangeColumns = ({ lineItemsUrl, scopes }: Course): boolean =>
  lineItemsUrl !== null && scopes.includes(SCOPES.lineItem);

export const mayListColumns = (course: Course): boolean =>
  mayChangeColumns(course) ||
  (course.lineItemsUrl !== null && course.scopes.includes(SCOPES.lineItemReadOnly));

const scopeToRead = (course: Course): string =>
  mayChangeColumns(course) ? SCOPES.lineItem : SCOPES.lineItemReadOnly;

export const termsOf = (assignment: Assignment): Terms => ({
  label: assignment.title,
  scoreMaximum: assignment.points,
  resourceId: originOf(assignment),
});

/** Canvas may drop a `resourceId`, or keep an old one when its link changes, so the link counts first. */
export function idNamedBy(item: LineItem): string | null {
  const ofLink = URL.parse(item[CANVAS_LAUNCH_URL] ?? "")?.searchParams.get("assignment_id");
  return ofLink || item.resourceId || null;
}

function parsed<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const { data } = schema.safeParse(body);
  if (!data) throw new ServiceError("The LMS’s answer about its columns cannot be read.");
  return data;
}

function listUrlOf({ lineItemsUrl }: Course): string {
  if (!lineItemsUrl) throw new ServiceError("The LMS gives Toolwright no list of its columns.");
  return lineItemsUrl;
}

/** An LMS lists only the columns that belong to this tool. */
export async function listLineItems(db: Db, course: Course): Promise<LineItem[]> {
  const url = new URL(listUrlOf(course));
  if (course.platform.product === "canvas") url.searchParams.append("include[]", "launch_url");
  const call = { url: url.href, scope: scopeToRead(course), type: MEDIA_TYPES.lineItems };
  const items: LineItem[] = [];
  for await (const page of eachPage({ db }, course.platform, call))
    items.push(...parsed(z.array(lineItem), page));
  return items;
}

/** Nothing, if the LMS has deleted it. */
export async function findLineItem(
  db: Db,
  course: Course,
  url: string,
): Promise<LineItem | undefined> {
  const call = { url, scope: scopeToRead(course), type: MEDIA_TYPES.lineItem };
  try {
    return parsed(lineItem, (await callService({ db }, course.platform, call)).body);
  } catch (error) {
    if (error instanceof ServiceError && [404, 410].includes(error.status ?? 0)) return undefined;
    throw error;
  }
}

export async function createLineItem(db: Db, course: Course, terms: Terms): Promise<LineItem> {
  const { body } = await callService({ db }, course.platform, {
    url: listUrlOf(course),
    scope: SCOPES.lineItem,
    method: "POST",
    type: MEDIA_TYPES.lineItem,
    body: terms,
  });
  return parsed(lineItem, body);
}

/** Takes the whole item, since an LMS may erase whatever is left out. */
export async function replaceLineItem(db: Db, course: Course, item: LineItem): Promise<void> {
  await callService({ db }, course.platform, {
    url: item.id,
    scope: SCOPES.lineItem,
    method: "PUT",
    type: MEDIA_TYPES.lineItem,
    body: item,
  });
}
