import { expect } from "vitest";
import { changedFields } from "../../progress/fields";
import { BLANK_REVIEW } from "../../review/draft";
import { copyFormOf, REVIEW_FORM, reviewFormOf } from "../../progress/forms";
import { Caller } from "../api/caller";
import { assignmentsOf } from "../assignments/assignment";
import { participant } from "../authority";
import { DEMO_TERMS, WORKSHOP } from "../demo/reviews";
import { openSchool, tokenIn } from "../school.testing";
import { roundIn } from "./round";
import { roundViewOf } from "./round-view";

export const scored = (level, more = {}) => ({
  ...BLANK_REVIEW,
  request: "Book the dentist for next Tuesday afternoon",
  consequence: "The model invents an hour and the user misses the appointment",
  foundParameter: false,
  parametersTried: "I doubted the start and its time zone, and the example settles both",
  scores: { choosing: level, filling: level, refusing: level },
  ...more,
});

/** Gives a browser shorthands for what it does in a round. */
export async function inRound(browser, classId, roundId) {
  const act = (operation, input) => browser.call(operation, { classId, roundId, ...input });
  const admitted = async () => participant(await browser.visit(), classId);
  const { owner } = await admitted();
  const save = (records) =>
    act("sync", {
      owner,
      since: 0,
      records: records.map((record) => ({ ...record, v: 1, at: Date.now() })),
    });
  return Object.assign(browser, {
    saveDraft: (answer) => save([{ type: "draft", id: copyFormOf(roundId), answer }]),
    saveReview: (reviewId, changes) =>
      save(changedFields(REVIEW_FORM, reviewFormOf(reviewId), {}, changes)),
    id: (await admitted()).student.id,
    act,
    admitted,
    share: (tools, requests = []) =>
      act("shareVersion", { copy: { text: JSON.stringify(tools), requests } }),
    async review(draft, takesStock = false) {
      const { reviewId } = await act("takeReview", { takesStock });
      expect(await act("submitReview", { reviewId, draft })).toEqual({});
      return reviewId;
    },
    async view() {
      const visit = await admitted();
      return roundViewOf(visit, await roundIn(visit, roundId));
    },
  });
}

export async function openCircle(app, text = '{"name": "ping"}') {
  const browser = new Caller(app);
  const classId = tokenIn(
    (await browser.call("openCircle", { title: "Team", name: "Ada", text })).goTo,
  );
  const visit = await participant(await browser.visit(), classId);
  const { id: roundId } = await roundIn(visit);
  async function arrive(operation, input) {
    const member = new Caller(app);
    await member.call(operation, input);
    return inRound(member, classId, roundId);
  }
  return {
    classId,
    creator: await inRound(browser, classId, roundId),
    join: (name) => arrive("join", { key: visit.group.joinKey, name }),
    follow: (link) => arrive("followPersonalLink", { token: tokenIn(link) }),
  };
}

export async function openRound(kind, terms = {}, assignment = {}) {
  const school = await openSchool(kind);
  const { classId, app } = school;
  const review = { ...DEMO_TERMS, toGive: 1, toGet: 1, ...terms };
  const assignmentId = await school.assign({ [WORKSHOP]: 100 }, { review, ...assignment });
  const roundId = (await assignmentsOf(app.db, classId))[0].round.id;
  const { solution } = app.course.exercises.get(WORKSHOP);
  async function enter(name, copy = { text: solution, requests: [] }) {
    const student = await inRound(await school.join(name), classId, roundId);
    if (copy) await student.act("shareVersion", { copy });
    return Object.assign(student, {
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
