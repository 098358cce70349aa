/** Two people type in several tabs of several devices, while replies, storage and the database fail them. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeStorage } from "../../browser/device.testing";
import { collectLooseRecords, leaveUnsaved } from "../../browser/loose-records";
import { exchange } from "../../browser/sync";
import { changedFields, withFields } from "../../progress/fields";
import { newId } from "../../progress/records";
import { BLANK_REVIEW } from "../../review/draft";
import { REVIEW_FORM } from "../../progress/forms";
import { backUpStudents, Browser, offline } from "../browser.testing";
import { onEachDatabase, openSchool, setClock } from "../school.testing";
import { recordsOf } from "./records";

const PEOPLE = ["Ada", "Bo"];
const RUNS = Number(process.env.ANY_ORDER_RUNS ?? 15);
const EXERCISE = "calendar-event";
const FORM = "review:any";

const wordsIn = (value) => JSON.stringify(value).match(/<\w+ \d+>/g) ?? [];
const ignoreRefusal = (error) => {
  if (error.status === undefined) throw error;
};

class World {
  /** Each word names its typist, and is typed once. Nobody deletes any. */
  typed = [];
  /** A restore took the only copy. */
  taken = new Set();
  /** Replies that the server has given and a tab has not yet got. */
  delayed = [];

  constructor(school, people) {
    Object.assign(this, { school, people, db: school.app.db });
    this.browsers = [0, 1, 2].map(() =>
      Object.assign(new Browser(school.app), { loose: fakeStorage(), tabs: [] }),
    );
  }

  word(browser) {
    this.typed.push(`<${browser.person.name} ${this.typed.length}>`);
    return this.typed.at(-1);
  }

  async openTab(browser, number) {
    if (browser.tabs[number]) return browser.tabs[number];
    const tab = browser.device.newTab();
    await collectLooseRecords(tab, browser.loose);
    const store = await tab.storeOf(browser.member.owner);
    return (browser.tabs[number] = { tab, store, classId: this.school.classId });
  }

  async closeTab(browser, number) {
    const open = browser.tabs[number];
    if (!open) return;
    // Its replies never arrive.
    this.delayed = this.delayed.filter(({ store }) => store !== open.store);
    await open.store.flush();
    leaveUnsaved(open.tab, browser.loose);
    browser.tabs[number] = undefined;
  }

  async closeTabs(browser) {
    for (const number of [0, 1]) await this.closeTab(browser, number);
    browser.device.isFull = false;
    await browser.reload();
    await collectLooseRecords(browser.tab, browser.loose);
  }

  async signIn(browser, person, isOnline = true) {
    await this.closeTabs(browser);
    browser.isOnline = isOnline;
    await browser.signOut();
    browser.isOnline = true;
    await browser.arrive("followPersonalLink", { token: person.token });
    browser.person = person;
  }

  async onServer({ id }) {
    const comments = this.db.selectFrom("comment").select("text").where("enrolmentId", "=", id);
    return wordsIn([await recordsOf(this.db, id), await comments.execute()]);
  }

  async inBrowsers({ id }) {
    const found = [];
    for (const { device, tabs, loose } of this.browsers) {
      const stores = tabs.flatMap((open) => (open?.store.owner === id ? [open.store] : []));
      for (const store of stores) await store.flush();
      found.push(
        // What a tab merely shows may have been deleted by another, and is no copy.
        stores.map((store) => store.unsavedRecords),
        (await device.contents()).filter(({ owner }) => owner === id),
        [...loose.items].filter(([key]) => key.includes(id)),
      );
    }
    return wordsIn(found);
  }

  /** Also fails if anybody holds another's word. */
  async lost() {
    const held = new Set(this.taken);
    for (const person of this.people) {
      const own = [...(await this.onServer(person)), ...(await this.inBrowsers(person))];
      expect(own.filter((word) => !word.includes(person.name))).toEqual([]);
      for (const word of own) held.add(word);
    }
    return this.typed.filter((word) => !held.has(word));
  }
}

const STEPS = {
  typeDraft({ world, browser, store }) {
    const answer = (store.get("draft", EXERCISE)?.answer ?? "") + world.word(browser);
    store.save({ type: "draft", id: EXERCISE, answer });
  },
  typeReview({ world, browser, store, number }) {
    const review = withFields(REVIEW_FORM, FORM, BLANK_REVIEW, store.all());
    const key = `field ${number % 2}`;
    const comments = {
      ...review.comments,
      [key]: (review.comments[key] ?? "") + world.word(browser),
    };
    store.save(...changedFields(REVIEW_FORM, FORM, review, { comments }));
  },
  post({ world, browser, store, classId }) {
    const input = { classId, lesson: "anatomy", text: world.word(browser), requestId: newId() };
    store.save({ type: "request", id: input.requestId, operation: "postComment", input });
  },
  hearOtherTab: ({ store }) => store.load(),
  send: (open) => exchange({ ...open, call: open.browser.send }).catch(ignoreRefusal),
  loseReply(open) {
    const call = (name, input) => open.browser.send(name, input).then(offline);
    return exchange({ ...open, call }).catch(ignoreRefusal);
  },
  async delayReply(open) {
    const { promise: held, resolve: release } = withResolvers();
    const { promise: answered, resolve: noteAnswer } = withResolvers();
    const call = (name, input) =>
      open.browser
        .send(name, input)
        .finally(noteAnswer)
        .finally(() => held);
    const done = exchange({ ...open, call }).catch(ignoreRefusal);
    open.world.delayed.push({ store: open.store, arrive: () => (release(), done) });
    await answered;
  },
  deliverReply: ({ world }) => world.delayed.shift()?.arrive(),
  closeTab: ({ world, browser, number }) => world.closeTab(browser, number % 2),
  fillOrFreeStorage({ browser: { device } }) {
    device.isFull = !device.isFull;
  },
  changeSeats: ({ world, browser, number }) =>
    world.signIn(browser, world.people[number % 5 === 0 ? 1 : 0], number % 3 > 0),
  async backUp({ world }) {
    world.backup = await backUpStudents(world.db);
  },
  async restore({ world }) {
    await world.backup();
    for (const word of await world.lost()) world.taken.add(word);
    // A sign-in from after the backup is gone, and its student opens their link again.
    for (const browser of world.browsers)
      if (!(await browser.visit()).account)
        await browser.call("followPersonalLink", { token: browser.person.token });
  },
};

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

const often = ["typeDraft", "typeDraft", "typeDraft", "typeReview", "typeReview", "send", "send"];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...often), fc.nat(2), fc.nat(59));

/** Everybody visits every browser, twice. */
async function settle(world) {
  for (const person of world.people) {
    const shown = [];
    for (const browser of [...world.browsers, ...world.browsers]) {
      await world.signIn(browser, person);
      shown.push([
        browser.store.get("draft", EXERCISE)?.answer,
        withFields(REVIEW_FORM, FORM, BLANK_REVIEW, browser.store.all()).comments,
      ]);
    }
    expect(shown.slice(-3)).toEqual(Array(3).fill(shown.at(-1)));
  }
}

onEachDatabase((kind) => {
  test("nothing that is typed is lost or changes its owner", async () => {
    const school = await openSchool(kind);
    const people = [];
    for (const name of PEOPLE) {
      const { id } = await school.join(name);
      people.push({ name, id, token: await school.tokenOf(id) });
    }
    const empty = await backUpStudents(school.app.db);

    const story = fc.array(step, { minLength: 40, maxLength: 60 });
    const property = fc.asyncProperty(story, async (steps) => {
      await empty();
      await school.app.db.deleteFrom("throttle").execute();
      const world = new World(school, people);
      for (const browser of world.browsers) await world.signIn(browser, people[0]);
      world.backup = await backUpStudents(world.db);
      for (const [name, device, number] of steps) {
        const browser = world.browsers[device];
        // The devices' clocks disagree.
        setClock(Date.UTC(2027, 0, 4) + world.typed.length * 1000 - device * 5000);
        const open = await world.openTab(browser, number % 2);
        await STEPS[name]({ ...open, world, browser, number });
        expect(await world.lost(), `after ${name}`).toEqual([]);
      }
      await settle(world);
      const arrived = (await Promise.all(people.map((each) => world.onServer(each)))).flat();
      const missing = world.typed.filter((word) => !arrived.includes(word));
      expect(missing.filter((word) => !world.taken.has(word))).toEqual([]);
      const comments = await world.db.selectFrom("comment").select("text").execute();
      expect(new Set(comments.map(({ text }) => text)).size).toBe(comments.length);
    });
    const numRuns = kind === "SQLite" ? RUNS : RUNS / 5;
    await fc.assert(property, { seed: 20_261_231, numRuns, endOnFailure: true });
  }, 0);
});
