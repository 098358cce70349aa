import { withOwn } from "../../catalogue/catalogue";
import type { App } from "../app";
import type { Teaching } from "../authority";
import { writtenExercisesIn } from "../copies/attempts";
import { copiesAt } from "../copies/copies";
import { gradesFile } from "../gradebook/export";
import { gradebookSheet } from "../gradebook/sheet";
import { lmsPlan } from "../gradebook/lms-files";
import { outdatedIn } from "../gradebook/outdated";
import { queueOf } from "../gradebook/queue";
import { regradePreview, regradeToApply } from "../gradebook/regrade-preview";
import { insightInto } from "../insight/insight";
import { scoreChanges } from "../lti/marks/changes";
import { markDelivery } from "../lti/marks/status";
import { rosterChanges } from "../lti/roster/changes";
import { Refusal } from "../refusal";
import { progressIn } from "../review/oversight";
import { invitationsFile, previewOf } from "../roster/import";
import { matchesIn } from "../roster/matches";
import type { ReportResult, ReportRequest } from "./report";

const outdatedCount = async (visit: Teaching): Promise<number> => (await outdatedIn(visit)).length;

/**
 * Work that grows with the size of a class, and changes nothing. Of its visit, a report may use
 * `db`, `settings`, `course`, `group`, `base`, `role` and `sectionIds`.
 */
export const REPORTS = {
  insight: insightInto,
  gradebook: gradebookSheet,
  gradesFile,
  lmsPlan,
  queue: queueOf,
  outdated: outdatedIn,
  outdatedCount,
  regradePreview,
  regradeToApply,
  reviewProgress: progressIn,
  rosterPreview: previewOf,
  matches: matchesIn,
  rosterChanges,
  invitationsFile,
  writtenExercises: writtenExercisesIn,
  copies: copiesAt,
  scoreChanges,
  markDelivery,
};

type Sources = Pick<App, "db" | "settings" | "course">;

export async function makeReport(
  sources: Sources,
  { name, args, own, ...about }: ReportRequest,
): Promise<ReportResult> {
  const make = REPORTS[name] as (visit: Teaching, ...args: unknown[]) => Promise<unknown>;
  const course = withOwn(sources.course, own);
  try {
    return { value: await make({ ...sources, ...about, course } as Teaching, ...args) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { message: error.message, status: error.status } };
  }
}
