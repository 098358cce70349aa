import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path/posix";
import Slugger from "github-slugger";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";

/** An installed copy has these and no sources, so a page may link to nothing else. */
const SHIPPED = [
  "README.md",
  "CHANGELOG.md",
  "LICENSE",
  ...readdirSync("docs").map((name) => `docs/${name}`),
];
const PAGES = SHIPPED.filter((file) => file.endsWith(".md"));

function nodesIn(page, types) {
  const nodes = [];
  visit(fromMarkdown(readFileSync(page, "utf8")), types, (node) => void nodes.push(node));
  return nodes;
}

function anchorsIn(page) {
  const slugger = new Slugger();
  return nodesIn(page, ["heading"]).map((heading) => `${page}#${slugger.slug(toString(heading))}`);
}

test("every link between the docs works in an installed copy", () => {
  const targets = new Set([...SHIPPED, ...PAGES.flatMap(anchorsIn)]);
  const broken = PAGES.flatMap((page) =>
    nodesIn(page, ["link", "image"])
      .map(({ url }) => url)
      .filter((url) => !URL.canParse(url))
      .filter((url) => !targets.has(url.startsWith("#") ? page + url : path.join(page, "..", url)))
      .map((url) => `${page}: ${url}`),
  );
  expect(broken).toEqual([]);
});

test("every command has a heading in the docs", () => {
  const help = execFileSync(process.execPath, ["bin/toolwright.mjs", "--help"]).toString();
  const commands = help.match(/(?<=^ {2})(?!help)[a-z][a-z-]+/gm);
  const documented = nodesIn("docs/command-line.md", ["heading"])
    .flatMap(({ children }) => children.filter(({ type }) => type === "inlineCode"))
    .map(({ value }) => value.split(" ")[0]);
  expect(new Set(documented)).toEqual(new Set(commands));
});
