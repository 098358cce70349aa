import { describe, expect, test } from "vitest";
import { recordAttempt, replaceDraft } from "./actions";
import { standingOf, stateOf } from "./standing";
import { fakeStorage } from "./storage.testing";
import { ProgressStore } from "./store";
import { exportProgress, importProgress, readProgress } from "./transfer";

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
    store.put([overruling({ attempt: store.list("attempt")[0].id })]);
    expect(standing(store).state).toBe(state);
  });

  test("an overruling does not pass a later answer", () => {
    const store = new ProgressStore(fakeStorage());
    recordAttempt(store, exercise, "the city", failing(true));
    store.put([overruling({ attempt: store.list("attempt")[0].id })]);
    recordAttempt(store, exercise, "asdf", failing(true));
    expect(statesIn(store)).toEqual(["self-assessed", "missed"]);
  });

  test("a stored overruling that names no attempt keeps what it earned, and earns no more", () => {
    const storage = fakeStorage();
    const before = new ProgressStore(storage);
    recordAttempt(before, exercise, "a", failing(true));
    before.put([overruling()]);
    recordAttempt(before, exercise, "b", failing(true));
    recordAttempt(new ProgressStore(storage), exercise, "c", failing(true));
    expect(statesIn(new ProgressStore(storage))).toEqual([
      "self-assessed",
      "self-assessed",
      "missed",
    ]);
  });

  test("in a class such a dispute is one appeal, on the attempt that was shown", () => {
    const storage = fakeStorage();
    const before = new ProgressStore(storage, "ada");
    before.put([attemptAt(1), attemptAt(2), overruling({ at: 3 }), attemptAt(4)]);
    expect(new ProgressStore(storage, "ada").list("dispute")).toEqual([
      overruling({ at: 3, attempt: "at 2" }),
    ]);
  });

  test("checking an answer again does not hide an instructor's decision on it", () => {
    const store = new ProgressStore(fakeStorage(), "ada");
    recordAttempt(store, exercise, "a", failing(true));
    const [attempt, feedback] = [store.list("attempt")[0], store.get("feedback", "x")];
    const ruled = { ...passing, checks: [{ id: "when", status: "pass", isRuled: true }] };
    store.put([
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
    const store = new ProgressStore(fakeStorage(), here && "owner");
    const text = exportProgress({ records: [attemptAt(1), overruling()], class: from });
    await take(store, new Blob([text]), here);
    expect(store.list("attempt")).toHaveLength(1);
    expect(store.list("dispute").map(({ attempt }) => attempt)).toEqual(
      Array(disputes).fill("at 1"),
    );
  });

  test("an export opens whole, also after an editor adds a BOM and CRLF, and twice adds nothing", async () => {
    const [from, to] = [new ProgressStore(fakeStorage()), new ProgressStore(fakeStorage())];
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
      const store = new ProgressStore(fakeStorage());
      store.put([draftAt(5, "mine")]);
      await take(store, new Blob([fileOf([draftAt(at, "theirs")])]));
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
    await expect(take(store, new Blob([text]))).rejects.toThrow(message);
    expect(store.all()).toEqual([]);
  });
});
