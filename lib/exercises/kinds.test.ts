import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { KINDS } from "./kinds";

const KIND = `"(?:${Object.keys(KINDS).join("|")})"`;
const NAMES_A_KIND = new RegExp(
  `\\bkind(?:"\\))? [!=]== ${KIND}|${KIND}\\]\\.includes\\([^)]*\\bkind|switch \\(exercise\\.kind`,
);

test("no code branches on the name of a kind, where it could ask for a trait", () => {
  const sources = ["app", "components", "lib"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
    .filter((file) => /(?<!\.test|\.testing)\.tsx?$/.test(file));
  expect(sources.filter((file) => NAMES_A_KIND.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("the traits that browsers load bring no spec, grader or checker with them", async () => {
  const { metafile } = await build({
    entryPoints: ["lib/exercises/kinds.ts"],
    bundle: true,
    external: ["zod/mini"],
    metafile: true,
    write: false,
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain("lib/exercises/match/kind.ts");
  expect(files.filter((file) => /spec|grade|checker|node_modules/.test(file))).toEqual([]);
});
