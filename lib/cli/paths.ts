import path from "node:path";

/** The command line runs as a bundle in `dist/`, beside the files that it needs. */
export const DIST = import.meta.dirname;

export const PACKAGE_ROOT = path.dirname(DIST);
export const WORKER_FILE = path.join(DIST, "worker.js");
