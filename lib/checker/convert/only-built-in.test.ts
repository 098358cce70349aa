import { expect, test } from "vitest";
import { readToolsOfAnyKind } from "../read/read-tools";
import { goalOf } from "../targets";
import { convert } from "./convert";

test.each([
  [{ type: "web_search" }, "openai-responses", "anthropic"],
  [{ type: "bash_20250124", name: "bash" }, "anthropic", "gemini"],
  [{ googleSearch: {} }, "gemini", "mcp"],
])("%j alone is kept for %s, and listed as left out for %s", async (entry, home, other) => {
  const { document } = await readToolsOfAnyKind(JSON.stringify({ model: "m", tools: [entry] }));
  expect(convert(document.value, goalOf(home))).toEqual({ output: [entry], changes: [] });
  expect(convert(document.value, goalOf(other))).toMatchObject({
    output: [],
    changes: [{ pointer: "/tools/0", affectsCalls: true }],
  });
});
