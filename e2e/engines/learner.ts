import { By, Key } from "selenium-webdriver";
import { expect } from "../support/test";

/** Longer than the outbox waits between tries. */
const PATIENCE_MS = 45_000;

export const eventually = (attempt) => expect(attempt).toPass({ timeout: PATIENCE_MS });

const buttonNamed = (name) => By.xpath(`//main//button[normalize-space()="${name}"]`);

/** What a learner does, through WebDriver, on a page that has at most one exercise. */
export class Learner {
  constructor(driver, origin) {
    this.driver = driver;
    this.origin = origin;
  }

  open(path) {
    return this.driver.get(new URL(path, this.origin).href);
  }

  /** Takes a CSS selector or a locator, and waits until its element can be used. */
  async find(target) {
    let element;
    await eventually(async () => {
      element = await this.driver.findElement(typeof target === "string" ? By.css(target) : target);
      const isReady = "return !arguments[0].closest(':disabled, [inert]')";
      expect(await this.driver.executeScript(isReady, element), `${target} is ready`).toBe(true);
    });
    return element;
  }

  /** A driver scrolls only as far as the window's edge, where a bar may cover the element. */
  async scrollTo(target) {
    const element = await this.find(target);
    await this.driver.executeScript(
      "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })",
      element,
    );
    return element;
  }

  async click(target) {
    await (await this.scrollTo(target)).click();
  }

  press(name) {
    return this.click(buttonNamed(name));
  }

  type(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  shortcut(key) {
    const modifier = process.platform === "darwin" ? Key.COMMAND : Key.CONTROL;
    return this.driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  async fill(target, text) {
    await this.click(target);
    await this.shortcut("a");
    await this.type(text);
  }

  /** CodeMirror loads once it is near. */
  async selectCode() {
    await this.scrollTo(".editor");
    await this.click(".cm-line");
    await this.shortcut("a");
  }

  /** Replaces the editor's text through the real clipboard, which only a copy event can fill. */
  async paste(text) {
    await this.selectCode();
    await this.driver.executeScript(
      `addEventListener("copy", (event) => {
        event.clipboardData.setData("text/plain", arguments[0]);
        event.preventDefault();
      }, { once: true })`,
      text,
    );
    for (const key of "cv") await this.shortcut(key);
  }

  sees(selector, text) {
    return eventually(async () => {
      const element = await this.driver.findElement(By.css(selector));
      expect(await element.getProperty("textContent"), selector).toContain(text);
    });
  }

  /** None of its text is scrolled out of sight. */
  async seesWhole(selector) {
    const element = await this.find(selector);
    const hidden = "return arguments[0].scrollHeight - arguments[0].clientHeight";
    expect(await this.driver.executeScript(hidden, element), selector).toBeLessThanOrEqual(1);
  }

  async enter({ kind }, answer) {
    await (ENTER[kind] ? ENTER[kind](this, answer) : this.paste(answer));
  }

  /** Presses Check, and again when a busy computer says that it would then allow more time. */
  async check(expected) {
    const round = await (await this.find(".summary")).getDomAttribute("data-round");
    await this.press("Check");
    const summary = await this.find(`.summary:not([data-round="${round}"])`);
    const verdict = await summary.getProperty("textContent");
    if (!verdict.includes(expected) && verdict.includes("more time if you try again"))
      return this.check(expected);
    await this.sees(".summary", expected);
  }

  /** A person would be asked before leaving unsaved work. A driver leaves regardless, so it waits. */
  async reloadOnceSaved() {
    const mayLeave = "return dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    await eventually(async () => expect(await this.driver.executeScript(mayLeave)).toBe(true));
    await this.driver.navigate().refresh();
  }
}

const ENTER = {
  async match(learner, answer) {
    for (const [item, target] of Object.entries(answer)) {
      await learner.click(`[data-piece="${item}"]`);
      await learner.click(`[data-slot="${target}"] button.place-here`);
    }
  },
  async order(learner, answer) {
    for (const [index, step] of answer.entries()) {
      await learner.click(`[data-piece="${step}"]`);
      await learner.click(async (driver) => (await driver.findElements(By.css(".piece")))[index]);
    }
  },
  async choice(learner, answer) {
    for (const [question, option] of Object.entries(answer)) {
      await learner.click(`input[name$="/${question}"][value="${option}"]`);
    }
  },
  async spot(learner, answer) {
    for (const place of answer) await learner.click(`input[value="${place}"]`);
  },
  async fill(learner, answer) {
    for (const [blank, text] of Object.entries(answer)) {
      await learner.fill(`article [name="${blank}"]`, text);
    }
  },
  async review(learner, { parameter, ...texts }) {
    await ENTER.fill(learner, texts);
    await learner.click(`option[value="${parameter}"]`);
  },
};
