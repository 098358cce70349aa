import { fromMarkdown } from "mdast-util-from-markdown";
import { visit as walk } from "unist-util-visit";
import { expect, test } from "vitest";
import { BLANK_REVIEW } from "../../review/draft";
import { Caller } from "../api/caller";
import { assignmentsOf } from "../assignments/assignment";
import { participant } from "../authority";
import { DEMO_TERMS, WORKSHOP } from "../demo/reviews";
import { onEachDatabase, openSchool, setClock, tokenIn } from "../school.testing";
import { progressIn } from "./oversight";
import { roundIn } from "./round";
import { roundViewOf } from "./round-view";

const scored = (level, more = {}) => ({
  ...BLANK_REVIEW,
  request: "Book the dentist for next Tuesday afternoon",
  consequence: "The model invents an hour and the user misses the appointment",
  foundParameter: false,
  parametersTried: "I doubted the start and its time zone, and the example settles both",
  scores: { choosing: level, filling: level, refusing: level },
  ...more,
});

async function openRound(kind, terms = {}, assignment = {}) {
  const school = await openSchool(kind);
  const { classId, app } = school;
  const review = { ...DEMO_TERMS, toGive: 1, toGet: 1, ...terms };
  const assignmentId = await school.assign({ [WORKSHOP]: 100 }, { review, ...assignment });
  const roundId = (await assignmentsOf(app.db, classId))[0].round.id;
  const { solution } = app.course.exercises.get(WORKSHOP);
  async function enter(name, copy = { text: solution, requests: [] }) {
    const student = await school.join(name);
    const act = (operation, input) => student.call(operation, { classId, roundId, ...input });
    if (copy) await act("shareVersion", { copy });
    return Object.assign(student, {
      act,
      async review(draft, takesStock = false) {
        const { reviewId } = await act("takeReview", { takesStock });
        expect(await act("submitReview", { reviewId, draft })).toEqual({});
        return reviewId;
      },
      async view() {
        const visit = await participant(await student.visit(), classId);
        return roundViewOf(visit, await roundIn(visit, roundId));
      },
      grade: async () => (await school.mark(assignmentId, student)).grade,
    });
  }
  return {
    school,
    assignmentId,
    roundId,
    review,
    solution,
    enter,
    teach: (name, input) => school.teach(name, { roundId, ...input }),
  };
}

onEachDatabase((kind) => {
  test("alone in a class, a student can earn every point", async () => {
    const { enter } = await openRound(kind, { toGive: 2, hasPractice: true });
    const ada = await enter("Ada");
    expect(await ada.grade()).toBe(70);
    await ada.review(scored(2));
    expect((await ada.view()).given[0].afterwards.worked.likeness).toEqual({ points: 3, outOf: 4 });
    expect([await ada.grade(), await ada.act("takeReview")]).toEqual([70, { reviewId: undefined }]);
    await ada.review(scored(2), true);
    await ada.review(scored(2), true);
    expect(await ada.grade()).toBe(100);
  });

  test("the median counts, and an instructor can hide a review or override it", async () => {
    const { enter, teach, school, roundId } = await openRound(kind, {
      toGive: 3,
      toGet: 3,
      automaticWeight: 0,
      peerWeight: 100,
      givingWeight: 0,
    });
    const ada = await enter("Ada");
    const ids = [];
    for (const level of [1, 3, 4]) {
      const reviewer = await enter(`Reviewer ${level}`);
      await teach("assignReview", { authorId: ada.id, reviewerId: reviewer.id });
      ids.push(await reviewer.review(scored(level)));
    }
    await ada.act("reportReview", { reviewId: ids[0], reason: "Rude" });
    const flags = async () =>
      (await progressIn(await school.teaching(), { id: roundId })).map(
        ({ isReported, isDisputed }) => [isReported, isDisputed],
      )[0];
    expect([await ada.grade(), await flags()]).toEqual([75, [true, true]]);

    await teach("setReviewHidden", { reviewId: ids[0], isHidden: true });
    expect([await ada.grade(), await flags()]).toEqual([87.5, [false, false]]);
    expect((await ada.view()).exchange.reviews.map(({ by }) => by)).toEqual([
      "Reviewer 2",
      "Reviewer 3",
    ]);
    await teach("overridePeerScore", { studentId: ada.id, percent: 40, reason: "Copied" });
    expect(await ada.grade()).toBe(40);
    await teach("restorePeerScore", { studentId: ada.id });
    expect(await ada.grade()).toBe(87.5);
  });

  test("reviews have days of their own, and not sharing earns no peer score", async () => {
    setClock("2027-03-01T12:00Z");
    const { enter } = await openRound(kind, {}, { due: "2027-03-02T12:00", lateRule: "refuse" });
    const [ada, bo, cy] = [await enter("Ada"), await enter("Bo"), await enter("Cy", null)];
    await cy.submit(WORKSHOP);
    await expect(cy.act("takeReview")).rejects.toThrow("Share your own definition first");
    setClock("2027-03-05T10:00Z");
    await ada.review(scored(4));
    setClock("2027-03-05T12:00Z");
    await bo.review(scored(4));
    expect([await ada.grade(), await bo.grade(), await cy.grade()]).toEqual([100, 70, 50]);
  });

  test("findings and the author's expectations are held back until a review is submitted", async () => {
    const { enter } = await openRound(kind);
    await enter("Ada", { text: '{"name": "do_it"}', requests: [{ text: "Do it now", tool: "" }] });
    const bo = await enter("Bo");
    const { reviewId } = await bo.act("takeReview");
    expect(
      (
        await bo.act("submitReview", {
          reviewId,
          draft: scored(1, { request: "Looks good", call: "{" }),
        })
      ).gaps,
    ).toEqual({
      request: expect.any(String),
      call: expect.stringContaining("cannot be read"),
      predictions: expect.any(String),
    });
    const [open] = (await bo.view()).given;
    expect(open.requests).toEqual(["Do it now"]);
    expect(JSON.stringify(open)).not.toMatch(/findings|expected|"tool":""/);
    await bo.review(scored(1, { predictions: { 0: "do_it" } }));
    expect((await bo.view()).given[0].afterwards.findings).not.toEqual([]);
  });

  test("a review stays with its version, and its call is run against the revision", async () => {
    const { enter } = await openRound(kind);
    const tool = (minutes) =>
      JSON.stringify({ name: "wait", parameters: { type: "object", properties: { minutes } } });
    const ada = await enter("Ada", {
      text: tool({ type: "integer", description: "First words." }),
      requests: [],
    });
    const bo = await enter("Bo");
    await bo.act("takeReview");
    await ada.act("shareVersion", {
      copy: {
        text: tool({ type: "integer", minimum: 1, description: "Other words." }),
        requests: [],
      },
    });
    await bo.review(scored(2, { call: '{"minutes": -5}', comments: { "0.minutes": "Vague" } }));
    const [{ version, points }] = (await ada.view()).exchange.reviews;
    expect([version, points[0].call.verdict, points[0].latest.verdict]).toEqual([
      1,
      "accepted",
      "refused",
    ]);
    expect(points[2].parts).toEqual([
      ["Was", "First words."],
      ["Comment", "Vague"],
    ]);
  });

  test("an anonymous round gives a student nobody else's name or id, and cannot become named", async () => {
    const { enter, school, assignmentId, review, solution } = await openRound(kind);
    const ada = await enter("Ada Okafor");
    const bo = await enter("Bo Lindqvist", { text: `// Bo Lindqvist\n${solution}`, requests: [] });
    const reviewId = await ada.review(scored(3));
    await bo.review(scored(3));
    await bo.act("respondToPoint", {
      reviewId,
      point: "misuse",
      verdict: "disputed",
      reply: "It would ask.",
    });
    const seen = JSON.stringify([
      await ada.view(),
      await ada.act("exportExchange"),
      await ada.act("myData"),
    ]);
    expect(seen).toContain("It would ask.");
    for (const secret of ["Lindqvist", bo.id, (await bo.visit()).account.id])
      expect(seen).not.toContain(secret);
    await expect(
      school.assign(
        { [WORKSHOP]: 100 },
        { assignmentId, review: { ...review, isAnonymous: false } },
      ),
    ).rejects.toThrow("promise");
    await expect(school.assign({ [WORKSHOP]: 100 }, { assignmentId })).rejects.toThrow(
      "would delete",
    );
  });

  test("markup stays text in the Markdown export", async () => {
    const { enter } = await openRound(kind, { isAnonymous: false });
    const markup =
      "<img src=x> [link](http://a.example) ![image](b) *loud*\n\n# Heading\n```\n- item";
    const ada = await enter("Ada", {
      text: JSON.stringify({ name: "a", description: markup }),
      requests: [],
    });
    await (await enter("<b>Bo</b>")).review(scored(2, { comments: { "0:description": markup } }));
    const types = new Set();
    const tree = fromMarkdown((await ada.act("exportExchange")).content);
    walk(tree, ({ type }) => void types.add(type));
    expect([...types].toSorted()).toEqual([
      "code",
      "heading",
      "paragraph",
      "root",
      "strong",
      "text",
    ]);
    expect(tree.children.filter(({ depth }) => depth === 1)).toHaveLength(1);
  });

  test("pair now gives each of five students one review, and a reassigned one moves", async () => {
    const { enter, teach } = await openRound(kind);
    const students = [];
    for (const name of ["A", "B", "C", "D", "E", "Absent"]) students.push(await enter(name));
    const absent = students.pop();
    expect((await teach("pairNow", { studentIds: students.map(({ id }) => id) })).said).toBe(
      "Made 1 pair and 1 trio.",
    );
    await expect(teach("pairNow", { studentIds: students.map(({ id }) => id) })).rejects.toThrow(
      "takes two students who are ready",
    );
    for (const student of students) await student.review(scored(4));
    for (const student of students) expect((await student.view()).exchange.reviews).toHaveLength(1);

    const { reviewId } = await students[0].act("takeReview");
    await teach("assignReview", {
      authorId: absent.id,
      reviewerId: students[1].id,
      insteadOf: reviewId,
    });
    await expect(students[0].act("submitReview", { reviewId, draft: scored(4) })).rejects.toThrow(
      "handed to somebody else",
    );
    await students[1].review(scored(4));
    expect((await absent.view()).exchange.reviews).toHaveLength(1);
  });

  test("erasing an author leaves the reviewer's credit, and merging hides a review of oneself", async () => {
    const { enter, teach } = await openRound(kind);
    const [gone, ada] = [await enter("Gone"), await enter("Ada")];
    await ada.review(scored(4));
    await teach("setRemoved", { studentId: gone.id, isRemoved: true });
    await teach("eraseStudent", { studentId: gone.id });
    expect(await ada.grade()).toBe(100);

    const twin = await enter("Ada again");
    await twin.review(scored(1));
    await teach("mergeStudents", { studentId: ada.id, otherId: twin.id });
    expect([await ada.grade(), (await ada.view()).exchange.versions.length]).toEqual([100, 2]);
  });

  test("a test student's work is offered to nobody, and a copy of the class keeps the terms", async () => {
    const { enter, teach, school, review, solution } = await openRound(kind);
    await teach("preview");
    await teach("shareVersion", { copy: { text: solution, requests: [] } });
    expect((await (await enter("Ada")).act("takeReview")).reviewId).toBeUndefined();
    expect((await teach("takeReview")).reviewId).toBeUndefined();
    const copyId = tokenIn((await teach("copyClass", { name: "Next" })).goTo);
    expect((await assignmentsOf(school.app.db, copyId))[0].round.terms).toEqual(review);
  });

  test("a closed circle can only be read, and a deleted one is gone", async () => {
    const { app } = await openSchool(kind);
    const [creator, colleague] = [new Caller(app), new Caller(app)];
    const classId = tokenIn(
      (await creator.call("openCircle", { title: "Team", name: "Ada", text: '{"name": "ping"}' }))
        .goTo,
    );
    const visit = await participant(await creator.visit(), classId);
    const input = { classId, roundId: (await roundIn(visit)).id };
    await expect(colleague.call("findClass", { code: visit.class.joinCode })).rejects.toThrow(
      "No class",
    );
    await colleague.call("join", { key: visit.class.joinKey, name: "Bo" });
    await expect(
      colleague.call("postComment", { classId, lesson: "anatomy", text: "Hi" }),
    ).rejects.toMatchObject({ status: 404 });
    const { reviewId } = await colleague.call("takeReview", input);
    await colleague.call("submitReview", { classId, reviewId, draft: scored(2) });
    expect((await colleague.call("takeReview", input)).reviewId).toBeUndefined();
    await creator.call("shareVersion", {
      ...input,
      copy: { text: '{"name": "ping_host"}', requests: [] },
    });
    expect((await colleague.call("takeReview", input)).reviewId).toBeDefined();

    await creator.call("setCircleOpen", { classId, isOpen: false });
    await expect(colleague.call("takeReview", input)).rejects.toThrow("closed");
    await expect(
      new Caller(app).call("join", { key: visit.class.joinKey, name: "Cy" }),
    ).rejects.toThrow("closed");
    expect((await creator.call("exportExchange", input)).content).toContain("Review by Bo");
    await creator.call("deleteCircle", { classId });
    expect(await app.db.selectFrom("version").select("id").execute()).toEqual([]);
  });
});

test("opening circles can be restricted, and it and posting have limits above a class's use", async () => {
  const { app, instructor } = await openSchool("SQLite");
  const circle = { title: "Team", name: "Ada", text: "" };
  async function allowedOf(tries, act) {
    for (let done = 0; done < tries; done += 1)
      if ((await act().catch(({ status }) => status)) === 429) return done;
    return tries;
  }
  const browser = new Caller(app, "10.0.0.1");
  const classId = tokenIn((await browser.call("openCircle", circle)).goTo);
  const { id: roundId } = await roundIn(await participant(await browser.visit(), classId));
  expect(await allowedOf(600, () => browser.call("openCircle", circle))).toBe(499);
  expect(await allowedOf(300, () => browser.call("takeReview", { classId, roundId }))).toBe(200);

  app.settings.circles = "instructors";
  await expect(new Caller(app).call("openCircle", circle)).rejects.toThrow("for instructors");
  expect(await instructor.call("openCircle", circle)).toHaveProperty("goTo");
});
