/** Takes the journey in the engines that are named, or in all of them. */
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "@playwright/test";
import { startServer } from "../../scripts/start-server";
import { relayTo } from "../support/relay";
import { expect } from "../support/test";
import { ENGINES, NotInstalled } from "./browsers";
import { JOURNEY } from "./journey";
import { Learner } from "./learner";
import { pageErrorsIn, watchingProxyTo } from "./page-errors";

async function keepScreenshot(driver, engine) {
  const file = `test-results/${engine}.png`;
  mkdirSync("test-results", { recursive: true });
  writeFileSync(file, await driver.takeScreenshot(), "base64");
  console.error(`  The page as it was is in ${file}`);
}

async function travel(driver, engine) {
  const server = await startServer();
  const proxy = await watchingProxyTo(server.url);
  const network = await relayTo(proxy.url);
  const instructor = { request: await request.newContext({ baseURL: server.url }) };
  const learner = new Learner(driver, network.url);
  try {
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    for (const [title, step] of JOURNEY) {
      console.log(`  ${title}`);
      await step({ learner, network, server, instructor });
      expect(await pageErrorsIn(driver), "the pages' errors").toBe("");
    }
  } catch (error) {
    await keepScreenshot(driver, engine).catch(console.error);
    throw error;
  } finally {
    network.cut();
    proxy.stop();
    await server.stop();
  }
}

async function runIn(engine) {
  const { driver, stop } = await ENGINES[engine]();
  try {
    console.log(`${engine} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    await travel(driver, engine);
  } finally {
    await stop();
  }
}

const known = Object.keys(ENGINES);
const named = process.argv.slice(2);
if (named.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run test:engines [-- ${known.join(" | ")}]`);
  process.exit(2);
}

for (const engine of named.length > 0 ? named : known) {
  try {
    await runIn(engine);
    console.log(`${engine} passed.\n`);
  } catch (error) {
    console.error(`${engine} failed:`, error instanceof NotInstalled ? error.message : error, "\n");
    process.exitCode = 1;
  }
}
