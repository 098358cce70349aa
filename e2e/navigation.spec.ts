/** A form may lead to another page. What the person chooses while it is on its way comes first. */
import { button, field, link, openClass, submit, test } from "./support/classes";
import { expect } from "./support/test";

/** Keeps a request for an address waiting, as a slow network would. */
async function hold(page, address) {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(address, arrive);
  return { arrived, release: async () => (await arrived).continue() };
}

async function editAssignment(page, server) {
  const { home } = await openClass(page, server, ["name-mismatch"]);
  await link(page, "Edit").click();
  await expect(button(page, "Save the assignment")).toBeEnabled();
  return home;
}

test("a link that is followed while a form is being saved is not undone", async ({
  server,
  person,
}) => {
  const page = await person();
  const home = await editAssignment(page, server);
  const saving = await hold(page, "/api/saveAssignment");
  await submit(page, "Save the assignment", { Title: "Week 1" });
  await link(page, "Gradebook").click();
  await expect(page).toHaveURL(`${home}/gradebook`);

  const refreshed = page.waitForResponse((response) => response.url().includes("/gradebook?"));
  await saving.release();
  await refreshed;
  await expect(page).toHaveURL(`${home}/gradebook`);
});

test("a link that is followed while a form's next page is loading is not undone", async ({
  server,
  person,
}) => {
  const page = await person();
  const home = await editAssignment(page, server);
  const loading = await hold(page, home);
  // Playwright does nothing in a page that is being left, so the page follows the link on a cue.
  const cue = await hold(page, "/api/health");
  await page.evaluate(() => {
    void fetch("/api/health").then(() => document.querySelector("a[href$='/students']").click());
  });
  await field(page, "Title").fill("Week 1");
  await button(page, "Save the assignment").click({ noWaitAfter: true });
  await loading.arrived;

  const asked = page.waitForRequest(/\/students/);
  await cue.release();
  await asked;
  await loading.release();
  await expect(link(page, "Import a roster")).toBeVisible();
});
