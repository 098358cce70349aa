import { Piscina } from "piscina";
import { builtCatalogue } from "../../catalogue/built";
import { openForReading } from "../db/open";
import type { Settings } from "../settings";
import type { ReportResult, ReportRequest } from "./report";
import { makeReport } from "./reports";

const { settings, dist } = Piscina.workerData as { settings: Settings; dist: string };
const course = builtCatalogue(dist);
const reader = openForReading(settings);

/** One transaction, so that a report's figures agree though work arrives meanwhile. */
export default function make(request: ReportRequest): Promise<ReportResult> {
  return reader
    .transaction()
    .setIsolationLevel("repeatable read")
    .setAccessMode("read only")
    .execute((db) => makeReport({ settings, db, course }, request));
}
