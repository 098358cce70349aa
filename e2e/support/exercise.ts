import { exerciseWithId, expect } from "./test";

export const cardOf = (page, id) => page.locator(`article[id="${id}"]`);
export const verdictOf = (card) => card.locator(".summary");
export const buttonOf = (card, name) => card.getByRole("button", { name, exact: true });

export async function exercisesOn(page) {
  const cards = page.locator("article.exercise");
  return (await cards.evaluateAll((all) => all.map(({ id }) => id))).map(exerciseWithId);
}

export async function openExercise(page, id, origin = "") {
  await page.goto(`${origin}/exercises/${id}`);
  const card = cardOf(page, id);
  await expect(buttonOf(card, "Check")).toBeEnabled();
  return card;
}

/** CodeMirror, once scrolling has loaded it. A phone opens the form first. */
export async function editorOf(card) {
  await expect(card.locator(".editor, .form-view")).toBeAttached();
  await expect(card.locator(".answer-view[inert]")).toHaveCount(0);
  const toCode = card.locator('.view-switch [aria-pressed="false"]', { hasText: "Code" });
  if (await toCode.count()) await toCode.click();
  // The form may be giving way to the editor, or the page's HTML to the running page.
  await expect(() => card.locator(".editor").scrollIntoViewIfNeeded()).toPass();
  const editor = card.locator(".cm-content");
  await expect(editor).toBeVisible();
  return editor;
}

export async function write(card, text) {
  await (await editorOf(card)).focus();
  await card.page().keyboard.press("ControlOrMeta+a");
  await card.page().keyboard.insertText(text);
}

export const click = (locator) => locator.click();
export const tap = (locator) => locator.tap();

const ENTER = {
  async match(card, answer, press) {
    for (const [item, target] of Object.entries(answer)) {
      await press(card.locator(`[data-piece="${item}"]`));
      await press(card.locator(`[data-slot="${target}"] button.place-here`));
    }
  },
  async order(card, answer, press) {
    for (const [index, step] of answer.entries()) {
      await press(card.locator(`[data-piece="${step}"]`));
      await press(card.locator(".piece").nth(index));
    }
  },
  async choice(card, answer, press) {
    for (const [question, option] of Object.entries(answer)) {
      await press(card.locator(`input[name$="/${question}"][value="${option}"]`));
    }
  },
  async spot(card, answer, press) {
    for (const place of answer) await press(card.locator(`input[value="${place}"]`));
  },
  async fill(card, answer, press) {
    for (const [blank, text] of Object.entries(answer)) {
      await press(card.locator(`[name="${blank}"]`));
      await card.locator(`[name="${blank}"]`).fill(text);
    }
  },
  async review(card, { parameter, ...texts }, press) {
    await ENTER.fill(card, texts, press);
    await card.locator("select").selectOption(parameter);
  },
};

export async function enter(card, { kind }, answer, press = click) {
  await (ENTER[kind] ?? write)(card, answer, press);
}

/** Presses Check and waits for a new verdict. */
export async function check(card, press = click) {
  const round = await verdictOf(card).getAttribute("data-round");
  await press(buttonOf(card, "Check"));
  await expect(verdictOf(card)).not.toHaveAttribute("data-round", round);
  return verdictOf(card);
}
