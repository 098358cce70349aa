import type { ValidateFunction } from "ajv";
import standaloneCode from "ajv/dist/standalone";
import type { Plugin } from "esbuild";
import { createAjv, DRAFT_URIS, type Draft } from "@/lib/checker/schema/dialect";

function codeFor(draft: Draft): string {
  const ajv = createAjv(draft, { code: { source: true } });
  return standaloneCode(ajv, ajv.getSchema(DRAFT_URIS[draft]) as ValidateFunction);
}

const ENTRY = `
import draft07 from "meta-schema:draft-07";
import draft2020 from "meta-schema:2020-12";
export const metaValidator = (draft) => (draft === "draft-07" ? draft07 : draft2020);
`;

/** Compiling the two meta-schemas would take a sixth of a run of `check`, and delay a worker's first answer. */
export const precompiledMetaSchemas: Plugin = {
  name: "precompiled-meta-schemas",
  setup(build) {
    build.onLoad({ filter: /meta-validators\.ts$/ }, () => ({ contents: ENTRY }));
    build.onResolve({ filter: /^meta-schema:/ }, ({ path }) => ({
      path: path.slice("meta-schema:".length),
      namespace: "meta-schema",
    }));
    build.onLoad({ filter: /./, namespace: "meta-schema" }, ({ path }) => ({
      contents: codeFor(path as Draft),
      resolveDir: process.cwd(),
    }));
  },
};
