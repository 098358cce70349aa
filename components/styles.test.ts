import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const sources = ["app", "components"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  )
  .filter((file) => /(?<!\.test)\.(?:css|tsx?)$/.test(file));

test("text-decoration has one value, since WebKit drops a declaration with more", () => {
  const shorthand = /text-?decoration: "?[\w-]+ /i;
  expect(sources.filter((file) => shorthand.test(readFileSync(file, "utf8")))).toEqual([]);
});
