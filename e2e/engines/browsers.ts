import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import which from "which";

export class NotInstalled extends Error {}

function programNamed(names, howToInstall) {
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!found) throw new NotInstalled(`${names[0]} is not on the PATH. ${howToInstall}`);
  return found;
}

async function startFirefox() {
  const browser = programNamed(
    ["firefox", "firefox-esr"],
    "Install Firefox. On Debian: apt-get install firefox-esr",
  );
  const geckodriver = programNamed(
    ["geckodriver"],
    "Install it from conda-forge or Homebrew, or from https://github.com/mozilla/geckodriver/releases",
  );
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(new firefox.Options().setBinary(browser).addArguments("-headless"))
    .setFirefoxService(new firefox.ServiceBuilder(geckodriver))
    .disableEnvironmentOverrides()
    .build();
  return { driver, stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
async function startScreen(xvfb) {
  const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1600x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const number of createInterface(screen.stdout)) return { screen, name: `:${number}` };
  throw new Error("Xvfb ended before it had a screen.");
}

async function startWebKit() {
  const advice = "It needs Linux. On Debian: apt-get install webkit2gtk-driver xvfb";
  const webKitDriver = programNamed(["WebKitWebDriver"], advice);
  const { screen, name } = await startScreen(programNamed(["Xvfb"], advice));
  const port = await findFreePort();
  const service = spawn(webKitDriver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY: name, GDK_BACKEND: "x11" },
    stdio: "ignore",
  });
  const stopPrograms = () => [service, screen].forEach((program) => program.kill());

  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .disableEnvironmentOverrides()
      .build();
    return { driver, stop: () => driver.quit().finally(stopPrograms) };
  } catch (error) {
    stopPrograms();
    throw error;
  }
}

/** Each starts a browser with an empty profile. */
export const ENGINES = { firefox: startFirefox, webkit: startWebKit };
