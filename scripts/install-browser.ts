/** Makes sure that the browser tests have a Chromium. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./find-browser";

const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");

// Debian's package comes first, since it brings the system libraries that a download lacks.
const INSTALLERS = [
  ...(isDebianRoot
    ? [
        "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core",
      ]
    : []),
  `npx playwright install --no-shell ${isDebianRoot ? "--with-deps " : ""}chromium`,
];

for (const command of INSTALLERS) {
  if (findBrowser()) break;
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

if (!findBrowser()) {
  console.error(
    "The browser tests need Chromium or Chrome. Install one, or set CHROME_PATH to its program.",
  );
  process.exit(1);
}
