import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/*.testing.ts", "e2e/**"];

const folders = (...names) => `(?:^@/(?:lib/)?|\\.\\./)(?:${names.join("|")})(?:/|$)`;
const FRAMEWORK = "^(?:react|next)(?:$|[/-])";
const NODE = "^node:";

/** Imports run one way: app, components, lib, and within lib down to checker. */
function wall(files, ...patterns) {
  const message = "This import crosses a wall. See docs/architecture.md.";
  return {
    files,
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: patterns.map((regex) => ({ regex, message })) },
      ],
    },
  };
}

/** Browsers may know the server's types, and none of its code. */
const serverCodeIn = (program) => ({
  selector: `${program} > ImportDeclaration[importKind="value"][source.value=/server/]`,
  message: "Code for browsers may import only types from lib/server.",
});

const ABOVE_EXERCISES = [
  "app",
  "components",
  "browser",
  "cli",
  "catalogue",
  "lab",
  "links",
  "progress",
  "server",
  "workbench",
  "workers",
];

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
    files: ["lib/{browser,progress}/**"],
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
  wall(["app/**"], folders("cli")),
  wall(["components/**"], folders("app", "cli"), NODE),
  wall(["lib/**"], folders("app", "components", "cli"), "^react"),
  wall(["lib/server/**"], "^@/app/", folders("components", "cli"), FRAMEWORK),
  wall(["lib/exercises/**"], folders(...ABOVE_EXERCISES), FRAMEWORK, NODE),
  wall(["lib/review/**"], folders(...ABOVE_EXERCISES, "exercises"), FRAMEWORK, NODE),
  wall(["lib/checker/**"], folders(...ABOVE_EXERCISES, "exercises", "review"), FRAMEWORK, NODE),
);
