import { Command, InvalidArgumentError, Option } from "commander";
import { closest } from "fastest-levenshtein";
import { check, RULE_IDS, VERDICT_IDS } from "../checker/check";
import { TARGET_IDS, type TargetId } from "../checker/targets/target";
import { asSarif, asText, type FileReport } from "./check-output";
import { EXIT, InputError, printable } from "./input";
import { readToolFile } from "./tool-files";

type Options = {
  as?: TargetId;
  target?: string[];
  off?: string[];
  json?: boolean;
  sarif?: boolean;
};

function listAmong(known: string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const names = text.split(",").map((name) => name.trim());
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new InvalidArgumentError(
        `The nearest to '${unknown}' is '${closest(unknown, known)}'.`,
      );
    return [...earlier, ...names];
  };
}

async function checkFile(file: string, { as, target, off }: Options): Promise<FileReport> {
  try {
    const { document, inTime } = await readToolFile(file);
    const { tools, findings, verdicts } = inTime(() =>
      check(document, { as, targets: target, rulesOff: off }),
    );
    const shown = findings.map(
      ({ rule, severity, pointer, line, column, message, target: by, source }) => ({
        rule,
        severity,
        pointer,
        line,
        column,
        message,
        target: by,
        source,
      }),
    );
    return { file, tools: tools.length, findings: shown, verdicts };
  } catch (error) {
    if (error instanceof InputError) return { file, error: error.message };
    throw error;
  }
}

function exitStatusOf(report: FileReport): number {
  if ("error" in report) return EXIT.unusable;
  return report.findings.some(({ severity }) => severity === "error") ? EXIT.failed : EXIT.fine;
}

export const checkCommand = new Command("check")
  .description("find what providers would refuse, and what would mislead a model")
  .argument("<file...>", "tool definitions, or - for standard input")
  .addOption(new Option("--as <target>", "this is exactly what is sent there").choices(TARGET_IDS))
  .option(
    "--target <targets>",
    "also say why these would refuse the same schemas",
    listAmong(VERDICT_IDS),
  )
  .option("--off <rules>", "turn rules off", listAmong(RULE_IDS))
  .addOption(new Option("--json", "print one JSON object a line").conflicts("sarif"))
  .option("--sarif", "print one SARIF 2.1.0 log")
  .action(async (files: string[], options: Options) => {
    const reports: FileReport[] = [];
    for (const file of files) {
      const report = await checkFile(file, options);
      reports.push(report);
      if (options.json) console.log(JSON.stringify(report));
      else if ("error" in report) console.error(printable(`${file}: ${report.error}`));
      else if (!options.sarif) console.log(printable(asText(report)));
    }
    if (options.sarif) console.log(JSON.stringify(asSarif(reports), null, 2));
    process.exitCode = Math.max(...reports.map(exitStatusOf));
  });
