import Papa from "papaparse";
import type { SentFile } from "./api/operation";

/** Without it, Excel misreads accents. Canvas and Moodle skip it. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvFile(name: string, rows: (string | number)[][]): SentFile {
  const table = Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@＝＋－＠]/ });
  return { name: `${name}.csv`, type: "text/csv", content: `${BYTE_ORDER_MARK}${table}\r\n` };
}
