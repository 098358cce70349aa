import { describe, expect, test, vi } from "vitest";
import { exportProgress, readProgress } from "../progress/file";
import { standingOf, stateOf } from "../progress/standing";
import { importProgress, recordAttempt, recordHelp, replaceDraft, resetProgress } from "./actions";
import { Device, fakeStorage, newStore } from "./device.testing";
import { collectLooseRecords, leaveUnsaved } from "./loose-records";
import { shownMember } from "./members";
import { BROWSER } from "./tab";

const exercise = { id: "x", version: "1", starter: "" };
const failing = (disputable) => ({
  passed: false,
  score: 0.5,
  checks: [{ id: "when", status: "fail", message: "No.", disputable }],
});
const passing = { passed: true, score: 1, checks: [] };
const standing = (store) => standingOf("x", store.list("attempt"), store.list("dispute"));
const statesIn = (store) =>
  store.list("attempt").map((each) => stateOf(each, store.list("dispute")));
const overruling = (more) => ({
  v: 1,
  type: "dispute",
  id: "x/when",
  at: Date.now(),
  exercise: "x",
  check: "when",
  stands: true,
  ...more,
});
const attemptAt = (at) => ({
  v: 1,
  type: "attempt",
  id: `at ${at}`,
  at,
  exercise: "x",
  answer: "a",
  sawSolution: false,
  grading: { exerciseVersion: "1", graderVersion: 1, ...failing(true) },
});
const draftAt = (at, answer) => ({ v: 1, type: "draft", id: "x", at, answer });

const write = (store, answer) => store.save({ type: "draft", id: "x", answer });
const draftsIn = (store) => [
  store.get("draft", "x")?.answer,
  ...store.list("set-aside").map(({ answer }) => answer),
];

/** As version 0.1.0 kept them. */
const loose = (owner, records) =>
  fakeStorage(
    Object.fromEntries(
      records.map((each) => [`toolwright/${owner}/${each.type}/${each.id}`, JSON.stringify(each)]),
    ),
  );

async function collected(storage, owner = "local", device = new Device()) {
  await collectLooseRecords(device.newTab(), storage);
  return device.open(owner);
}

describe("the store", () => {
  test("two tabs that know nothing of each other lose no attempt and no draft", async () => {
    const device = new Device();
    const tabs = [await device.open(), await device.open()];
    for (const [index, tab] of tabs.entries()) {
      recordAttempt(tab, exercise, `answer ${index}`, passing);
      write(tab, `draft ${index}`);
    }
    await Promise.all(tabs.map((tab) => tab.flush()));
    const later = await device.open();
    expect(later.list("attempt")).toHaveLength(2);
    expect(draftsIn(later).toSorted()).toEqual(["draft 0", "draft 1"]);
  });

  test("a tab that has seen another's draft replaces it", async () => {
    const device = new Device();
    const tabs = [await device.open(), await device.open()];
    for (const turn of [0, 1, 2, 3]) {
      await tabs[turn % 2].load();
      write(tabs[turn % 2], `turn ${turn}`);
      await tabs[turn % 2].flush();
    }
    expect(draftsIn(await device.open())).toEqual(["turn 3"]);
  });

  test("a record is not removed once another tab has changed it", async () => {
    const device = new Device();
    const first = await device.open();
    write(first, "old");
    await first.flush();
    const second = await device.open();
    write(second, "new");
    await second.flush();
    await first.remove(first.all());
    expect(draftsIn(first)).toEqual(["new"]);
  });

  test("a damaged or newer record costs only itself, and is left in place", async () => {
    const device = new Device();
    const raw = await device.raw();
    for (const [id, value] of Object.entries({ a: "oops", b: { v: 2 }, x: draftAt(1, "kept") }))
      await raw.put("records", value, ["local", "draft", id]);
    expect((await device.open()).all()).toEqual([draftAt(1, "kept")]);
    expect(await raw.count("records")).toBe(3);
  });

  test("what a full storage refused is written once there is room", async () => {
    const device = Object.assign(new Device(), { isFull: true });
    const store = await device.open();
    write(store, "precious");
    await store.flush();
    expect([store.state, store.hasUnsavedWork]).toEqual(["full", true]);
    device.isFull = false;
    store.save({ type: "place", id: "anatomy", anchor: "" });
    await store.flush();
    expect([store.state, draftsIn(await device.open())]).toEqual(["saved", ["precious"]]);
  });

  test("a page that closes before its write leaves it for the next", async () => {
    const [device, storage] = [Object.assign(new Device(), { isFull: true }), fakeStorage()];
    const tab = device.newTab();
    write(await tab.storeOf("ada"), "last words");
    leaveUnsaved(tab, storage);
    await (await tab.storeOf("ada")).flush();
    device.isFull = false;
    expect(draftsIn(await collected(storage, "ada", device))).toEqual(["last words"]);
  });

  test.each(["before", "during"])(
    "a page that freezes %s a write holds up no other, and writes once it is back",
    async (moment) => {
      const device = new Device();
      const [store, raw] = [await device.open(), await device.raw()];
      let resume;
      const freeze = () => (resume = device.database.pause());
      if (moment === "before") freeze();
      else
        vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(function (...args) {
          queueMicrotask(freeze);
          return this.put(...args);
        });
      write(store, "precious");
      await vi.waitUntil(() => resume);
      await raw.put("records", draftAt(1, "of the next page"), ["next", "draft", "x"]);
      expect(await raw.count("records")).toBe(1);

      resume();
      await store.flush();
      expect([store.state, draftsIn(await device.open())]).toEqual(["saved", ["precious"]]);
    },
  );

  test("reset leaves the workbench alone", async () => {
    const device = new Device();
    const store = await device.open();
    recordAttempt(store, exercise, "a", passing);
    store.save({ type: "workbench", id: "mine", work: {} });
    await resetProgress(store);
    expect(await device.contents()).toMatchObject([{ type: "workbench" }]);
  });

  test("a replaced draft is set aside, once", async () => {
    const store = await newStore();
    for (const answer of ["work", "", "work", ""]) replaceDraft(store, exercise, answer);
    expect(store.list("set-aside").map(({ answer }) => answer)).toEqual(["work"]);
  });
});

describe("the storage of version 0.1.0", () => {
  const ADA = { v: 1, owner: "ada", name: "Ada", classId: "c", className: "C", isPreview: false };
  function old() {
    const storage = loose("ada", [draftAt(1, "kept"), attemptAt(2)]);
    storage.setItem("toolwright-member", JSON.stringify(ADA));
    storage.setItem("toolwright/ada/draft/damaged", "{oops");
    storage.setItem("theme", "dark");
    return storage;
  }

  test("is moved, and what cannot be read or is not ours stays", async () => {
    const [device, storage] = [new Device(), old()];
    expect((await collected(storage, "ada", device)).all()).toHaveLength(2);
    expect(shownMember(await device.open(BROWSER))).toMatchObject({ owner: "ada", kind: "class" });
    expect([...storage.items.keys()]).toEqual(["toolwright/ada/draft/damaged", "theme"]);
  });

  test("stays whole, and is shown, while the database refuses it", async () => {
    const [device, storage] = [Object.assign(new Device(), { isFull: true }), old()];
    const tab = device.newTab();
    await collectLooseRecords(tab, storage);
    expect([storage.items, draftsIn(await tab.storeOf("ada"))]).toEqual([old().items, ["kept"]]);
  });

  test("changes nothing when it is moved again after an interruption", async () => {
    const device = new Device();
    const store = await collected(old(), "ada", device);
    write(store, "newer");
    await store.flush();
    expect(draftsIn(await collected(old(), "ada", device))).toEqual(["newer"]);
  });
});

describe("standing", () => {
  test("the best attempt counts, and a repeated check is one attempt", async () => {
    const store = await newStore();
    recordAttempt(store, exercise, "a", passing);
    recordAttempt(store, exercise, "b", failing());
    recordAttempt(store, exercise, "b", failing());
    expect(standing(store)).toEqual({
      state: "passed",
      bestScore: 1,
      tries: 2,
      neededSolution: false,
    });
  });

  test.each([
    [true, "self-assessed"],
    [false, "missed"],
  ])("disputing a line whose disputable is %s gives %s", async (disputable, state) => {
    const store = await newStore();
    recordAttempt(store, exercise, "a", failing(disputable));
    store.add([overruling({ attempt: store.list("attempt")[0].id })]);
    expect(standing(store).state).toBe(state);
  });

  test("an overruling does not pass a later answer", async () => {
    const store = await newStore();
    recordAttempt(store, exercise, "the city", failing(true));
    store.add([overruling({ attempt: store.list("attempt")[0].id })]);
    recordAttempt(store, exercise, "asdf", failing(true));
    expect(statesIn(store)).toEqual(["self-assessed", "missed"]);
  });

  test("a stored overruling that names no attempt keeps what it earned, and earns no more", async () => {
    const store = await collected(
      loose("local", [attemptAt(1), overruling({ at: 2 }), attemptAt(3)]),
    );
    recordAttempt(store, exercise, "c", failing(true));
    expect(statesIn(store)).toEqual(["self-assessed", "self-assessed", "missed"]);
  });

  test("in a class such a dispute is one appeal, on the attempt that was shown", async () => {
    const storage = loose("ada", [attemptAt(1), attemptAt(2), overruling({ at: 3 }), attemptAt(4)]);
    expect((await collected(storage, "ada")).list("dispute")).toEqual([
      overruling({ at: 3, attempt: "at 2" }),
    ]);
  });

  test("checking an answer again does not hide an instructor's decision on it", async () => {
    const store = await newStore("ada");
    recordAttempt(store, exercise, "a", failing(true));
    const [attempt, feedback] = [store.list("attempt")[0], store.get("feedback", "x")];
    const ruled = { ...passing, checks: [{ id: "when", status: "pass", isRuled: true }] };
    store.replace([
      { ...attempt, grading: { ...attempt.grading, ...ruled } },
      { ...feedback, result: ruled },
    ]);
    recordAttempt(store, exercise, "a", failing(true));
    expect([statesIn(store), store.get("feedback", "x").result.passed]).toEqual([["passed"], true]);
  });
});

describe("import", () => {
  const fileOf = (records, version = 1) =>
    JSON.stringify({ format: "toolwright-progress", version, records });
  const take = async (store, file, here) => importProgress(store, await readProgress(file), here);
  const ADA = { name: "Tools 101", student: { name: "Ada" } };
  const BO = { name: "Tools 101", student: { name: "Bo" } };

  test.each([
    ["a learner's own file", undefined, undefined, 1],
    ["a student's own file", ADA, ADA, 1],
    ["a learner's file, in a class", undefined, ADA, 0],
    ["a student's file, outside the class", ADA, undefined, 0],
    ["a classmate's file", ADA, BO, 0],
  ])("disputes come along only to where they were made: %s", async (_, from, here, disputes) => {
    const store = await newStore(here && "owner");
    const text = exportProgress({ records: [attemptAt(1), overruling()], class: from });
    await take(store, new Blob([text]), here);
    expect(store.list("attempt")).toHaveLength(1);
    expect(store.list("dispute").map(({ attempt }) => attempt)).toEqual(
      Array(disputes).fill("at 1"),
    );
  });

  test("a review for a partner comes along to a class, and one for a round does not", async () => {
    const store = await newStore("owner");
    const records = ["swap:a", "review:b"].map((form) => {
      const field = { form, path: ["request"], value: "Book it", isTyped: true };
      return { v: 1, type: "field", id: form, at: 1, ...field };
    });
    await take(store, new Blob([exportProgress({ records })]), ADA);
    expect(store.list("field").map(({ form }) => form)).toEqual(["swap:a"]);
  });

  test("an export opens whole, also after an editor adds a BOM and CRLF, and twice adds nothing", async () => {
    const [from, to] = [await newStore(), await newStore()];
    recordAttempt(from, exercise, "서울 <b>", failing(true));
    const file = new Blob([
      "\uFEFF",
      exportProgress({ records: from.all() }).replaceAll("\n", "\r\n"),
    ]);
    expect([await take(to, file), await take(to, file)]).toEqual([2, 0]);
    expect(to.all()).toEqual(from.all());
  });

  test.each([
    [9, "theirs", "mine"],
    [1, "mine", "theirs"],
  ])(
    "of two drafts the newer wins and the other is kept (%i against 5)",
    async (at, draft, setAside) => {
      const store = await newStore();
      store.add([draftAt(5, "mine")]);
      await take(store, new Blob([fileOf([draftAt(at, "theirs")])]));
      expect([store.get("draft", "x").answer, store.list("set-aside")[0].answer]).toEqual([
        draft,
        setAside,
      ]);
    },
  );

  test("newer, emptier records keep the reading place and that the solution was seen", async () => {
    const store = await newStore();
    store.save({ type: "place", id: "types", anchor: "" });
    recordHelp(store, "x", { hints: 1 });
    const older = [
      { v: 1, type: "place", id: "types", at: 1, anchor: "limits" },
      { v: 1, type: "help", id: "x", at: 1, hints: 0, sawSolution: true },
    ];
    await take(store, new Blob([fileOf(older)]));
    expect(store.all()).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ anchor: "limits" }),
        expect.objectContaining({ hints: 1, sawSolution: true }),
      ]),
    );
  });

  test("a file cannot post or sign in", async () => {
    const store = await newStore("ada");
    const records = [
      { v: 1, type: "request", id: "a", at: 1, operation: "postComment", input: { text: "Hi" } },
      { v: 1, type: "sign-in", id: "bo", at: 1 },
    ];
    expect(await take(store, new Blob([fileOf(records)]))).toBe(0);
  });

  test.each([
    ["not JSON", '{"format": "toolwr'],
    ["not a progress file", "[]"],
    ["from a newer Toolwright", fileOf([], 2)],
    ["damaged at records.1.answer", fileOf([draftAt(1, "fine"), draftAt(2, 7)])],
    ["limit of 20 MB", " ".repeat(21 * 1024 * 1024)],
  ])("a file that is %s changes nothing", async (message, text) => {
    const store = await newStore();
    await expect(take(store, new Blob([text]))).rejects.toThrow(message);
    expect(store.all()).toEqual([]);
  });
});
