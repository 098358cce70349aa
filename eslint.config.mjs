import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/*.testing.ts", "e2e/**"];

/** These know nothing of React, Next, Node or storage. */
const PURE = ["checker", "review", "exercises", "progress", "links", "workbench", "lab", "listing"];
const LIB = [...PURE, "catalogue", "practice", "copies", "workers", "browser", "server", "cli"];

/** A folder imports only those before it. */
const ORDER = [...LIB.map((name) => `lib/${name}`), "components", "app"];

const message = "Imports run one way. See docs/architecture.md.";

const zones = [
  ...ORDER.flatMap((target, place) =>
    ORDER.slice(place + 1).map((from) => {
      // Calls to the server are typed by the operations that answer them.
      const isApi = target === "lib/browser" && from === "lib/server";
      return { target, from, message, ...(isApi && { except: ["api/operations.ts"] }) };
    }),
  ),
  { target: ["components", "app"], from: "lib/cli", message },
];

const FRAMEWORK = "^(?:react|next)(?:$|[/-])";
const NODE = "^node:";

function without(files, ...packages) {
  const patterns = packages.map((regex) => ({ regex, message }));
  return { files, ignores: TESTS, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** Browsers may know the server's types, and none of its code. */
const serverCodeIn = (program) => ({
  selector: `${program} > ImportDeclaration[importKind="value"][source.value=/server/]`,
  message: "Code for browsers may import only types from lib/server.",
});

export default defineConfig(
  globalIgnores([".next/", "dist/", "public/workers/", "test-results/", "next-env.d.ts"]),
  next,
  typescript.configs.strict,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["components/**"],
    rules: {
      "no-restricted-syntax": ["error", serverCodeIn('Program:has(> [directive="use client"])')],
    },
  },
  {
    files: ["lib/browser/**"],
    ignores: TESTS,
    rules: { "no-restricted-syntax": ["error", serverCodeIn("Program")] },
  },
  {
    ignores: [...TESTS, "lib/browser/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["localStorage", "sessionStorage", "indexedDB"].map((name) => ({
          name,
          message: "Only lib/browser opens browser storage.",
        })),
      ],
    },
  },
  {
    files: ["{app,components,lib}/**"],
    ignores: TESTS,
    rules: {
      "import/no-restricted-paths": ["error", { zones }],
      "import/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  {
    files: ["e2e/lms/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^(?!node:|(?:commander|@playwright/test)$|\\.$|\\./[\\w-]+$)",
              message: "The stand-in LMS shares no code with the tool, and no library for LTI.",
            },
          ],
        },
      ],
    },
  },
  without(["components/**"], NODE),
  without(["lib/**"], "^react"),
  without(["lib/server/**"], FRAMEWORK),
  without([`lib/{${PURE.join()},practice,copies,browser}/**`], FRAMEWORK, NODE),
);
