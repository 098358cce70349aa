import path from "node:path";
import { version } from "../../package.json";
import type { CheckedFinding } from "../checker/check";
import type { Verdict } from "../checker/targets/judge";
import { count } from "../checker/wording";

type Checked = {
  file: string;
  tools: number;
  findings: Omit<CheckedFinding, "from" | "to">[];
  verdicts: Record<string, Verdict>;
};

export type FileReport = Checked | { file: string; error: string };

const SEVERITIES = ["error", "warning", "note"];

/** The worst come last, where a terminal leaves them in view. */
export function asText({ file, tools, findings, verdicts }: Checked): string {
  const lines = findings
    .toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity))
    .map(
      ({ line, column, severity, rule, message }) =>
        `${file}:${line}:${column}: ${severity} ${rule}\n  ${message}`,
    );
  const tally = SEVERITIES.map((severity) =>
    count(findings.filter((each) => each.severity === severity).length, severity),
  );
  const verdictLines = ["accepted", "unknown", "rejected"].flatMap((verdict) => {
    const targets = Object.keys(verdicts).filter((target) => verdicts[target] === verdict);
    return targets.length > 0 ? [`  ${verdict.padEnd(8)}  ${targets.join(", ")}`] : [];
  });
  const hint = verdictLines.length > 1 ? ["  --target NAME gives the reasons for a verdict."] : [];
  return [
    ...lines,
    `${file}: ${count(tools, "tool")}, ${tally.join(", ")}`,
    ...verdictLines,
    ...hint,
  ].join("\n");
}

const artifactOf = (file: string): object => ({
  artifactLocation: { uri: file.split(path.sep).map(encodeURIComponent).join("/") },
});

export function asSarif(reports: FileReport[]): object {
  const checked = reports.flatMap((report) => ("error" in report ? [] : [report]));
  const failures = reports.flatMap((report) =>
    "error" in report
      ? [
          {
            level: "error",
            message: { text: report.error },
            locations: [{ physicalLocation: artifactOf(report.file) }],
          },
        ]
      : [],
  );
  const results = checked.flatMap(({ file, findings }) =>
    findings.map(({ rule, severity, message, line, column }) => ({
      ruleId: rule,
      level: severity,
      message: { text: message },
      locations: [
        {
          physicalLocation: {
            ...artifactOf(file),
            region: { startLine: line, startColumn: column },
          },
        },
      ],
    })),
  );
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].map((id) => ({ id }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Toolwright", version, rules } },
        invocations: [
          { executionSuccessful: failures.length === 0, toolExecutionNotifications: failures },
        ],
        columnKind: "utf16CodeUnits",
        results,
      },
    ],
  };
}
