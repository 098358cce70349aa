import fc from "fast-check";
import { expect, test } from "vitest";
import { assignmentsOf } from "../assignments/assignment";
import { enrol } from "../classes/enrolments";
import { DEMO_TERMS } from "../demo/reviews";
import { newId } from "../ids";
import { onEachDatabase, openSchool } from "../school.testing";
import { groupsOf, ringOf } from "./pairing";
import { countsAsGiven, LEASE_MS, reviewsBy, takeFromQueue, workIn } from "./queue";
import { withRoundLocked, roundOf } from "./round";

/** A round on a clock of its own, in which work and reviews have no content. */
async function bareRound(school, size, terms, apps = [school.app]) {
  const { db, course } = school.app;
  const id = await school.assign(
    { [DEMO_TERMS.exercise]: 1 },
    { title: newId(), review: { ...DEMO_TERMS, ...terms } },
  );
  const round = roundOf((await assignmentsOf(db, school.classId)).find((each) => each.id === id));
  const students = await enrol(
    db,
    school.classId,
    Array.from({ length: size }, () => ({ name: "Student" })),
  );
  const clock = { now: 1 };
  return {
    students,
    clock,
    share: (authorId) =>
      db
        .insertInto("version")
        .values({
          id: newId(),
          roundId: round.id,
          authorId,
          at: (clock.now += 1),
          requests: "[]",
          text: '""',
          analysis: "{}",
        })
        .execute(),
    take: (reviewerId, takesStock = false) =>
      withRoundLocked(apps[students.indexOf(reviewerId) % apps.length].db, round, (locked) =>
        takeFromQueue(locked, {
          round,
          reviewer: { id: reviewerId, previewOf: null },
          stock: course.stock,
          takesStock,
          now: (clock.now += 1),
        }),
      ),
    change: (reviewId, changes) =>
      db.updateTable("review").set(changes).where("id", "=", reviewId).execute(),
    remove: (studentId) =>
      db.updateTable("enrolment").set({ removedAt: 1 }).where("id", "=", studentId).execute(),
    work: () => workIn(db, round.id, clock.now),
    reviews: () => db.selectFrom("review").selectAll().where("roundId", "=", round.id).execute(),
    given: async (studentId) =>
      (await reviewsBy(db, round.id, studentId)).filter(countsAsGiven).length,
  };
}

const anyTerms = fc
  .record({
    toGive: fc.integer({ min: 1, max: 5 }),
    toGet: fc.integer({ min: 1, max: 5 }),
    hasPractice: fc.boolean(),
  })
  .map((terms) => ({ ...terms, toGet: Math.min(terms.toGet, terms.toGive) }));

const MOVES = [
  "finish",
  "finish",
  "finish",
  "finish",
  "stock",
  "abandon",
  "write",
  "skip",
  "revise",
  "hidden",
  "leave",
  "wait",
];

const classOf = (size) =>
  fc.record({
    size: fc.constant(size),
    terms: anyTerms,
    moves: fc.array(fc.tuple(fc.nat(size - 1), fc.constantFrom(...MOVES)), {
      minLength: size * 2,
      maxLength: size * 5,
    }),
  });

async function play(school, { size, terms, moves }) {
  const round = await bareRound(school, size, terms);
  const [shared, gone] = [new Set(), new Set()];
  for (const [index, move] of moves) {
    const student = round.students[index];
    if (gone.has(student)) continue;
    if (move === "wait") round.clock.now += LEASE_MS * 0.6;
    else if (!shared.has(student) || move === "revise")
      await round.share(student).then(() => shared.add(student));
    else if (move === "leave") await round.remove(student).then(() => gone.add(student));
    else {
      const reviewId = await round.take(student, move === "stock");
      const states = { finish: "submitted", stock: "submitted", hidden: "hidden", skip: "skipped" };
      const review = (await round.reviews()).find(({ id }) => id === reviewId);
      if (!review || move === "abandon" || (review.kind !== "peer" && move === "skip")) continue;
      await round.change(reviewId, move === "write" ? { draft: "{}" } : { state: states[move] });
    }
  }

  for (const student of [...shared].filter((each) => !gone.has(each))) {
    while ((await round.given(student)) < terms.toGive) {
      const reviewId = await round.take(student, true);
      expect(reviewId, "somebody who shared cannot finish").toBeDefined();
      await round.change(reviewId, { state: "submitted" });
    }
  }
  const reviews = (await round.reviews()).filter(
    ({ kind, state }) => kind === "peer" || state === "submitted",
  );
  expect(reviews.filter(({ reviewerId, authorId }) => reviewerId === authorId)).toEqual([]);
  expect(
    new Set(
      reviews.map(({ reviewerId, authorId, stockId }) => [reviewerId, authorId, stockId].join()),
    ).size,
  ).toBe(reviews.length);
}

onEachDatabase((kind) => {
  test.each([
    [1, 8],
    [2, 12],
    [3, 12],
    [7, 8],
    [30, 3],
    [200, 1],
  ])(
    "in a class of %i, nobody reviews their own work or any twice, and all who shared can finish",
    async (size, numRuns) => {
      const school = await openSchool(kind);
      await fc.assert(
        fc.asyncProperty(classOf(size), (story) => play(school, story)),
        { seed: 20_270_104, numRuns, endOnFailure: true },
      );
    },
    180_000,
  );

  test("50 reviewers who ask at once, twice each, get different slots", async () => {
    const school = await openSchool(kind);
    const apps = kind === "SQLite" ? [school.app] : [school.app, await school.openAnother()];
    const round = await bareRound(school, 50, { toGive: 1, toGet: 1 }, apps);
    for (const student of round.students) await round.share(student);
    const taken = await Promise.all(
      [...round.students, ...round.students].map((student) => round.take(student)),
    );
    const reviews = await round.reviews();
    expect(taken.slice(0, 50)).toEqual(taken.slice(50));
    // The last to ask may find only their own work left.
    expect(reviews.length).toBeGreaterThanOrEqual(49);
    expect(new Set(reviews.map(({ authorId }) => authorId)).size).toBe(reviews.length);
  });

  test("late work goes first, and a lapsed or removed reviewer frees their slot", async () => {
    const round = await bareRound(await openSchool(kind), 4, { toGive: 1, toGet: 1 });
    const [early, absent, leaver, late] = round.students;
    const loads = async () =>
      Object.fromEntries((await round.work()).map(({ authorId, load }) => [authorId, load]));
    for (const student of [early, absent, leaver]) await round.share(student);
    await round.take(absent);
    await round.take(leaver);
    expect(await loads()).toEqual({ [early]: 1, [absent]: 1, [leaver]: 0 });
    await round.remove(leaver);
    expect(await loads()).toEqual({ [early]: 1, [absent]: 0 });
    await round.share(late);
    expect((await round.work()).map(({ authorId }) => authorId)).toEqual([absent, late, early]);
    round.clock.now += LEASE_MS;
    expect((await loads())[early]).toBe(0);
  });
});

test("pairing places everybody once, with one trio if their number is odd", () => {
  for (let size = 2; size <= 200; size += 1) {
    const people = Array.from({ length: size }, (_, index) => index);
    const groups = groupsOf(people, () => true);
    expect(groups.flat().toSorted((a, b) => a - b)).toEqual(people);
    expect(groups.map(({ length }) => length).filter((length) => length !== 2)).toEqual(
      size % 2 ? [3] : [],
    );
  }
});

const mayAfter = (met) => (reviewer, author) =>
  reviewer !== author && !met.some(([a, b]) => a === reviewer && b === author);

test("pairing five a second time makes a pair and a trio, and a trio goes round the other way", () => {
  const people = [0, 1, 2, 3, 4];
  for (let run = 0; run < 300; run += 1) {
    const met = groupsOf(people, () => true).flatMap(ringOf);
    expect(
      groupsOf(people, mayAfter(met))
        .map(({ length }) => length)
        .toSorted(),
    ).toEqual([2, 3]);
  }
  expect(groupsOf([0, 1, 2], mayAfter(ringOf([0, 1, 2]))).flat()).toHaveLength(3);
});

test("pairing never repeats a meeting, and places as many as any arrangement could", () => {
  /** Tries every way to give each reviewer an author, or to leave them out. */
  function mostPlaced([reviewer, ...rest], authors, mayReview) {
    if (reviewer === undefined) return 0;
    const choices = authors.filter((author) => author === reviewer || mayReview(reviewer, author));
    return Math.max(
      ...choices.map(
        (author) =>
          Number(author !== reviewer) +
          mostPlaced(
            rest,
            authors.filter((each) => each !== author),
            mayReview,
          ),
      ),
    );
  }
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 7 }),
      fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 90, size: "max" }),
      (size, met) => {
        const people = Array.from({ length: size }, (_, index) => index);
        const groups = groupsOf(people, mayAfter(met));
        expect(groups.flatMap(ringOf).filter((pair) => !mayAfter(met)(...pair))).toEqual([]);
        expect(new Set(groups.flat()).size).toBe(groups.flat().length);
        expect(groups.flat()).toHaveLength(mostPlaced(people, people, mayAfter(met)));
      },
    ),
    { seed: 20_270_104, numRuns: 500 },
  );
});
