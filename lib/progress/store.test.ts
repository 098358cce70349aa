import { describe, expect, test } from "vitest";
import { recordAttempt, replaceDraft } from "./actions";
import { standingOf } from "./standing";
import { fakeStorage } from "./storage.testing";
import { ProgressStore } from "./store";
import { exportProgress, importProgress } from "./transfer";

const exercise = { id: "x", version: "1", starter: "" };
const failing = (disputable) => ({
  passed: false,
  score: 0.5,
  checks: [{ id: "when", status: "fail", message: "No.", disputable }],
});
const passing = { passed: true, score: 1, checks: [] };
const standing = (store) => standingOf("x", store.list("attempt"), store.list("dispute"));
const draftAt = (at, answer) => ({ v: 1, type: "draft", id: "x", at, answer });

describe("the store", () => {
  test("two tabs that know nothing of each other lose no attempt", () => {
    const storage = fakeStorage();
    const tabs = [new ProgressStore(storage), new ProgressStore(storage)];
    tabs.forEach((tab, index) => recordAttempt(tab, exercise, `answer ${index}`, passing));
    expect(new ProgressStore(storage).list("attempt")).toHaveLength(2);
  });

  test("a damaged or newer record costs only itself, and is left in place", () => {
    const storage = fakeStorage({
      "toolwright/local/draft/a": "{oops",
      "toolwright/local/draft/b": '{"v": 2}',
      "toolwright/local/draft/x": JSON.stringify(draftAt(1, "kept")),
    });
    expect(new ProgressStore(storage).all()).toEqual([draftAt(1, "kept")]);
    expect(storage.items.size).toBe(3);
  });

  test("what a full storage refused is written once there is room", () => {
    const storage = Object.assign(fakeStorage(), { isFull: true });
    const store = new ProgressStore(storage);
    store.save({ type: "draft", id: "x", answer: "precious" });
    expect([store.state, store.hasUnsavedWork]).toEqual(["full", true]);
    storage.isFull = false;
    store.save({ type: "place", id: "anatomy", anchor: "" });
    expect(store.state).toBe("saved");
    expect(new ProgressStore(storage).get("draft", "x").answer).toBe("precious");
  });

  test("reset leaves other programs' keys alone", () => {
    const storage = fakeStorage({ theme: "dark" });
    const store = new ProgressStore(storage);
    recordAttempt(store, exercise, "a", passing);
    store.clear();
    expect([store.all(), [...storage.items.keys()]]).toEqual([[], ["theme"]]);
  });

  test("a replaced draft is set aside, once", () => {
    const store = new ProgressStore(fakeStorage());
    for (const answer of ["work", "", "work", ""]) replaceDraft(store, exercise, answer);
    expect(store.list("set-aside").map(({ answer }) => answer)).toEqual(["work"]);
  });
});

describe("standing", () => {
  test("the best attempt counts, and a repeated check is one attempt", () => {
    const store = new ProgressStore(fakeStorage());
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
  ])("disputing a line whose disputable is %s gives %s", (disputable, state) => {
    const store = new ProgressStore(fakeStorage());
    recordAttempt(store, exercise, "a", failing(disputable));
    store.save({ type: "dispute", id: "x/when", exercise: "x", check: "when", stands: true });
    expect(standing(store).state).toBe(state);
  });
});

describe("import", () => {
  const fileOf = (records, version = 1) =>
    JSON.stringify({ format: "toolwright-progress", version, records });

  test("an export opens whole, also after an editor adds a BOM and CRLF, and twice adds nothing", async () => {
    const [from, to] = [new ProgressStore(fakeStorage()), new ProgressStore(fakeStorage())];
    recordAttempt(from, exercise, "서울 <b>", failing(true));
    const file = new Blob(["\uFEFF", exportProgress(from).replaceAll("\n", "\r\n")]);
    expect([await importProgress(to, file), await importProgress(to, file)]).toEqual([
      { added: 2 },
      { added: 0 },
    ]);
    expect(to.all()).toEqual(from.all());
  });

  test.each([
    [9, "theirs", "mine"],
    [1, "mine", "theirs"],
  ])(
    "of two drafts the newer wins and the other is kept (%i against 5)",
    async (at, draft, setAside) => {
      const store = new ProgressStore(fakeStorage());
      store.put([draftAt(5, "mine")]);
      await importProgress(store, new Blob([fileOf([draftAt(at, "theirs")])]));
      expect([store.get("draft", "x").answer, store.list("set-aside")[0].answer]).toEqual([
        draft,
        setAside,
      ]);
    },
  );

  test.each([
    ["not JSON", '{"format": "toolwr'],
    ["not a progress file", "[]"],
    ["from a newer Toolwright", fileOf([], 2)],
    ["damaged at records.1.answer", fileOf([draftAt(1, "fine"), draftAt(2, 7)])],
    ["limit of 20 MB", " ".repeat(21 * 1024 * 1024)],
  ])("a file that is %s changes nothing", async (message, text) => {
    const store = new ProgressStore(fakeStorage());
    await expect(importProgress(store, new Blob([text]))).rejects.toThrow(message);
    expect(store.all()).toEqual([]);
  });
});
