import { fromMarkdown } from "mdast-util-from-markdown";
import { visit as walk } from "unist-util-visit";
import { expect, test } from "vitest";
import { BLANK_REVIEW } from "../../review/draft";
import { assignmentsOf } from "../assignments/assignment";
import { WORKSHOP } from "../demo/reviews";
import { isProvisional } from "../gradebook/mark";
import { onEachDatabase, setClock, tokenIn } from "../school.testing";
import { addStoredSize, MAX_STORED_SIZE } from "../work/allowance";
import { progressIn } from "./oversight";
import { overviewPulseOf } from "./pulse";
import { openRound, scored } from "./round.testing";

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
    ).rejects.toThrow("told that it is anonymous");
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
    expect((await teach("pairNow", { absentIds: [absent.id] })).said).toBe(
      "Made 1 pair and 1 trio.",
    );
    await expect(teach("pairNow", { absentIds: [absent.id] })).rejects.toThrow(
      "needs two students who are ready",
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
      "given to somebody else",
    );
    await students[0].saveReview(reviewId, { wording: "My last words" });
    expect((await students[0].view()).given.at(-1)).toMatchObject({
      state: "skipped",
      draft: scored(4, { wording: "My last words" }),
    });
    await students[1].review(scored(4));
    expect((await absent.view()).exchange.reviews).toHaveLength(1);
  });

  test("pair now takes in those who shared since the page was drawn, round after round", async () => {
    const { enter, teach, school, roundId } = await openRound(kind);
    const pulse = async () => overviewPulseOf(await school.teaching(), { id: roundId });
    const pair = async () => (await teach("pairNow", { absentIds: [] })).said;
    const students = [await enter("A"), await enter("B"), await enter("C")];
    expect(await pair()).toBe("Made 1 trio.");
    for (const student of students) await student.review(scored(4));
    const late = await enter("D", null);
    const before = await pulse();
    await late.share({ name: "ping" });
    expect(await pulse()).not.toBe(before);
    expect(await pair()).toBe("Made 1 group of 4.");
    await enter("E");
    await enter("F");
    expect(await pair()).toBe("Made 1 pair. 4 students must finish their current review.");
  });

  test("nobody is handed a classmate's work before their practice review", async () => {
    const { enter, teach } = await openRound(kind, { hasPractice: true });
    const [ada, bo, cy] = [await enter("Ada"), await enter("Bo"), await enter("Cy")];
    const pair = () => teach("pairNow", { absentIds: [] });
    await expect(pair()).rejects.toThrow("3 students must finish the practice review first");
    await cy.act("takeReview");
    await expect(teach("assignReview", { authorId: ada.id, reviewerId: cy.id })).rejects.toThrow(
      "Cy must finish the practice review",
    );
    for (const student of [ada, bo]) await student.review(scored(2));
    expect((await pair()).said).toBe(
      "Made 1 pair. 1 student must finish the practice review first.",
    );
  });

  test("sharing counts towards what a student may store", async () => {
    const { enter, school } = await openRound(kind);
    const ada = await enter("Ada");
    expect((await school.students())[0].storedSize).toBeGreaterThan(0);
    await addStoredSize(school.app.db, ada.id, MAX_STORED_SIZE);
    await expect(ada.share({ name: "ping" })).rejects.toThrow("limit of 20 MB");
  });

  test("a review that was submitted meanwhile is not replaced", async () => {
    const { enter, teach } = await openRound(kind);
    const [ada, bo, cy] = [await enter("Ada"), await enter("Bo"), await enter("Cy")];
    const insteadOf = await bo.review(scored(3));
    await expect(
      teach("assignReview", { authorId: ada.id, reviewerId: cy.id, insteadOf }),
    ).rejects.toThrow("just been submitted");
    expect((await cy.view()).given).toEqual([]);
  });

  test("a mark is provisional until its reviews are in, or an instructor has set it", async () => {
    const { enter, teach, school, assignmentId } = await openRound(kind, { toGive: 2, toGet: 2 });
    const [ada, bo, cy] = [await enter("Ada"), await enter("Bo"), await enter("Cy")];
    const standing = async (student) => {
      const mark = await school.mark(assignmentId, student);
      return [mark.grade, isProvisional(mark)];
    };
    const seen = [await standing(ada)];
    for (const reviewer of [bo, cy]) {
      await teach("assignReview", { authorId: ada.id, reviewerId: reviewer.id });
      await reviewer.review(scored(2));
      seen.push(await standing(ada));
    }
    expect(seen).toEqual([
      [70, true],
      [60, true],
      [60, false],
    ]);
    await teach("overridePeerScore", { studentId: bo.id, percent: 100, reason: "Good" });
    expect(await standing(bo)).toEqual([85, false]);
  });

  test("erasing a student removes their words and moves no classmate's mark", async () => {
    const { enter, teach, school } = await openRound(kind, { toGive: 3, toGet: 3 });
    const { db } = school.app;
    const [ann, ben, cat, dev] = [
      await enter("Ann"),
      await enter("Ben"),
      await enter("Cat"),
      await enter("Dev"),
    ];
    const assign = (author, reviewer) =>
      teach("assignReview", { authorId: author.id, reviewerId: reviewer.id });
    async function review(author, reviewer, level, comment = "Fine") {
      await assign(author, reviewer);
      return reviewer.review(scored(level, { comments: { "0:name": comment } }));
    }
    await review(ann, ben, 2, "Ben’s own words");
    await teach("setReviewHidden", { reviewId: await review(ann, cat, 1), isHidden: true });
    await review(ann, dev, 4);
    const reviewId = await review(ben, ann, 3, "Ann’s own words");
    await ben.act("respondToPoint", {
      reviewId,
      point: "misuse",
      verdict: "disputed",
      reply: "Ben’s own words",
    });
    await ben.act("reportReview", { reviewId, reason: "Ben’s own words" });
    await assign(ben, dev);
    const before = [await ann.grade(), await dev.grade()];

    for (const { id: studentId } of [ben, cat]) {
      await teach("setRemoved", { studentId, isRemoved: true });
      await teach("eraseStudent", { studentId });
    }
    expect([await ann.grade(), await dev.grade()]).toEqual(before);
    const { exchange, given } = await ann.view();
    expect([exchange.keptScores, exchange.reviews.map(({ by }) => by)]).toEqual([
      [0.5],
      ["Reviewer 2"],
    ]);
    expect(given[0].draft).toEqual({ ...BLANK_REVIEW, scores: scored(3).scores });
    expect((await dev.view()).given.map(({ state }) => state)).toEqual(["submitted"]);
    for (const table of ["review", "response", "keptScore", "version", "participant"])
      expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toMatch(
        new RegExp(`Ben’s|${ben.id}|${cat.id}`),
      );

    const again = await enter("Ann again", null);
    await teach("mergeStudents", { studentId: again.id, otherId: ann.id });
    expect(await again.grade()).toBe(before[0]);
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
});
