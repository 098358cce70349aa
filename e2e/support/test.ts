import { readdirSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };
export { expectAccessible } from "./accessibility";

const built = (name) => JSON.parse(readFileSync(`dist/${name}.json`, "utf8"));
const withPractice = built("exercises");

export const exerciseWithId = (id) => withPractice.find((exercise) => exercise.id === id);
/** Those that stand in the lessons, without the optional practice. */
export const exercises = built("outline").flatMap((lesson) =>
  lesson.exercises.map(({ id }) => exerciseWithId(id)),
);
export const lessons = readdirSync("content/lessons").map((folder) => folder.replace(/^\d+-/, ""));

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Next preloads styles for pages that may never show, and Chromium says so if a page stays open. */
const UNUSED_PRELOAD = /\.css was preloaded using link preload but not used/;

/** Every test fails if a page logs an error, breaks its security policy or contacts another host. */
export const test = base.extend({
  expectedErrors: [undefined, { option: true }],
  /** Of the stand-in providers that a test has started. */
  otherPorts: async ({}, provide) => provide([]),
  /** Of the stand-in LMSs that it has started, which are on another site. */
  otherOrigins: async ({}, provide) => provide([]),
  watch: [
    async ({ context, baseURL, expectedErrors, otherPorts, otherOrigins }, provide) => {
      const faults = [];
      const watch = (watched, server = baseURL) => {
        watched.on("weberror", (error) => faults.push(String(error.error())));
        watched.on("console", (message) => {
          const isFault =
            ["error", "warning"].includes(message.type()) && !expectedErrors?.test(message.text());
          if (isFault && !UNUSED_PRELOAD.test(message.text())) {
            faults.push(`${message.text()} (${message.location().url})`);
          }
        });
        watched.on("request", (request) => {
          const { protocol, port, hostname, origin } = new URL(request.url());
          const isOwn =
            [new URL(server).port, ...otherPorts].includes(port) &&
            ["127.0.0.1", "classroom.test"].includes(hostname);
          const isAllowed = isOwn || otherOrigins.includes(origin);
          if (protocol.startsWith("http") && !isAllowed) faults.push(`contacted ${request.url()}`);
        });
      };
      watch(context);
      await provide(watch);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** A person would be asked before leaving unsaved work. Playwright leaves regardless, so it waits. */
export async function reloadOnceSaved(page) {
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(mayLeave)).toBe(true);
  await page.reload();
}
