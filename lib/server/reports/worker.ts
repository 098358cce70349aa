import { Piscina } from "piscina";
import { builtCatalogue } from "../catalogue";
import { openForReading } from "../db/open";
import type { Settings } from "../settings";
import type { Made, Order } from "./report";
import { makeReport } from "./reports";

const { settings, dist } = Piscina.workerData as { settings: Settings; dist: string };
const course = builtCatalogue(dist);
const reader = openForReading(settings);

/** One transaction, so that a report's figures agree though work arrives meanwhile. */
export default function make(order: Order): Promise<Made> {
  return reader
    .transaction()
    .setIsolationLevel("repeatable read")
    .setAccessMode("read only")
    .execute((db) => makeReport({ settings, db, course }, order));
}
