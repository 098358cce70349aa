/** An instructor picks assignments inside the LMS. */
import { z } from "zod";
import { operation } from "../../api/operation";
import { shownTime } from "../../assignments/times";
import { anyone } from "../../authority";
import { id } from "../../fields";
import { refuse } from "../../refusal";
import { checkColumns } from "./check";
import { expectColumn } from "./columns";
import { LINK_TYPE, linkToAssignment, linkToClass, signResponse } from "./response";
import type { ContentItem } from "./response";
import { checkColumnsSoon } from "./schedule";
import { hasColumn, standingsOf, type Standing } from "./standing";
import { holderOf, type Picking } from "./tickets";

/** All that the browser gets of an assignment. */
export type Choice = {
  id: string;
  title: string;
  points: number;
  due: string | undefined;
  column: "present" | "awaited" | "none";
};

export type Choices = {
  className: string;
  assignments: Choice[];
  takesLinks: boolean;
  takesSeveral: boolean;
  /** The gradebook could not be read just now. */
  mayBeOutdated: boolean;
};

const PATIENCE_MS = 4000;

/** Says whether it worked. A slow LMS does not hold up the dialog. */
function refreshColumns({ db, course }: Picking): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(false), PATIENCE_MS);
    checkColumns(db, course)
      .then((failure) => resolve(!failure), reject)
      .finally(() => clearTimeout(timer));
  });
}

function columnOf(standing: Standing): Choice["column"] {
  if (hasColumn(standing)) return "present";
  return standing.missing === "picked" ? "awaited" : "none";
}

export async function choicesFor(picking: Picking): Promise<Choices> {
  const { db, group, settings } = picking;
  const isFresh = await refreshColumns(picking);
  const assignments = (await standingsOf(db, group.id)).map((standing) => {
    const { id, title, points, dueAt } = standing.assignment;
    const due = dueAt === null ? undefined : shownTime(dueAt, group.timeZone);
    return { id, title, points, due, column: columnOf(standing) };
  });
  return {
    className: group.name,
    assignments,
    takesLinks: settings.acceptTypes.includes(LINK_TYPE),
    takesSeveral: settings.acceptMultiple === true,
    mayBeOutdated: !isFresh,
  };
}

/**
 * Also arranges for the column to be made, in case the LMS does not make it. The instructor may
 * still cancel in the LMS, so that waits until the link is opened, unless the LMS saves it unasked.
 */
async function pickAssignment(
  picking: Picking,
  standing: Standing,
  replacesLink: boolean,
): Promise<ContentItem> {
  const { assignment } = standing;
  const takesColumns = picking.settings.acceptLineItem !== false;
  const needsColumn = assignment.points > 0 && !hasColumn(standing);
  const isDueNow = !takesColumns && picking.settings.autoCreate === true;
  if (needsColumn)
    await expectColumn(picking.db, {
      assignmentId: assignment.id,
      classId: assignment.classId,
      state: isDueNow ? "wanted" : "picked",
      createAt: isDueNow ? Date.now() : null,
    });
  // Moodle deletes an activity's column when its link is replaced by one that asks for none.
  const keepsColumn = assignment.points > 0 && replacesLink;
  const withColumn = takesColumns && (needsColumn || keepsColumn);
  return linkToAssignment(picking, assignment, { withColumn });
}

const fields = {
  token: z.string(),
  assignmentIds: z.array(id).default([]),
  wholeClass: z.boolean().default(false),
  /** The instructor is editing the link that has the assignment's column. */
  replacesLink: z.boolean().default(false),
};

/** Gives the form that the browser posts to the LMS. With nothing picked, it cancels. */
export const pickLinks = operation(anyone, fields, async (visit, input) => {
  const picking = await holderOf(visit, input.token);
  const { db, group, settings } = picking;
  const ids = new Set(input.assignmentIds);
  const total = ids.size + Number(input.wholeClass);
  if (total > 0 && !settings.acceptTypes.includes(LINK_TYPE))
    refuse("The LMS takes no links in this place.");
  if (total > 1 && !settings.acceptMultiple) refuse("The LMS takes only one link in this place.");

  // Another dialog may have made a column since this one opened.
  if (ids.size > 0) await refreshColumns(picking);
  const picked = (await standingsOf(db, group.id)).filter(({ assignment }) =>
    ids.has(assignment.id),
  );
  if (picked.length < ids.size)
    refuse("An assignment that you picked has been deleted. Update the list.", 409);

  const items = input.wholeClass ? [linkToClass(picking)] : [];
  for (const standing of picked)
    items.push(await pickAssignment(picking, standing, input.replacesLink && total === 1));
  if (picked.length > 0) await checkColumnsSoon(db, group.id);
  return { url: settings.returnUrl, fields: { JWT: await signResponse(picking, items) } };
});
