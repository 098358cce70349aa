import Papa from "papaparse";
import type { SentFile } from "./api/operation";

export type Line = (string | number)[];

/** Without it, Excel misreads accents. The LMSs skip it. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvFile(name: string, rows: Line[]): SentFile {
  const table = Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@＝＋－＠]/ });
  return { name: `${name}.csv`, type: "text/csv", content: `${BYTE_ORDER_MARK}${table}\r\n` };
}
