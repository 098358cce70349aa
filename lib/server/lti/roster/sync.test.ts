import { expect, test, vi } from "vitest";
import { DAY_MS } from "../../assignments/times";
import { assignmentsOf } from "../../assignments/assignment";
import { marker, student } from "../../authority";
import { DEMO_TERMS, WORKSHOP } from "../../demo/reviews";
import { inRound, scored } from "../../review/round.testing";
import { onEachDatabase, setClock } from "../../school.testing";
import { attemptsOf } from "../../work/attempts";
import { openLmsSchool } from "../lti.testing";
import { syncDueRosters } from "./sync";
import { syncStatusOf } from "./turns";

async function open(kind, options = {}) {
  const school = await openLmsSchool(kind, { pageSize: 2, ...options });
  const { app, lms, course, classId } = school;
  const status = () => syncStatusOf(app.db, classId);
  return {
    ...school,
    status,
    add: (name, more = {}) => lms.addMember(course, { name, ...more }),
    names: async () => (await school.students()).map(({ name }) => name),
    reads: () => lms.requests.filter(({ service }) => service === "roster").length,
    async sync() {
      await school.teach("syncRoster");
      return status();
    },
  };
}

const answer = (body) => ({ status: 200, body: JSON.stringify(body) });

onEachDatabase((kind) => {
  test.each(["canvas", "moodle", "strict"])(
    "in %s, the learners of every page become students, once",
    async (mode) => {
      const { add, sync, names, join, launchAs } = await open(kind, { mode });
      await join("By Link");
      for (const name of ["Ada", "Bo", "Cy", "Di"]) add(name);
      await launchAs({ name: "Assistant", role: "assistant" });
      add("Observer", { roles: ["http://purl.imsglobal.org/vocab/lis/v2/membership#Mentor"] });
      add("Left", { status: "Inactive" });
      expect((await sync()).result).toMatchObject({ students: 4, added: 4, postsEnded: 0 });
      expect((await sync()).result).toMatchObject({ students: 4, added: 0, dropped: 0 });
      expect(await names()).toEqual(["Ada", "Bo", "By Link", "Cy", "Di"]);
    },
  );

  test("a failed, empty or malformed page changes nothing, and its cause is kept", async () => {
    const { add, sync, names, lms } = await open(kind);
    const [ada] = ["Ada", "Bo", "Cy"].map((name) => add(name));
    const { syncedAt } = await sync();
    ada.status = "Deleted";
    add("Di");
    const faults = [
      [{ status: 503, after: 1 }, "answered 503"],
      [{ status: 200, body: "<html>", after: 2 }, "Page 3 of the LMS’s roster is not a list"],
      [answer({ members: [] }), "lists nobody"],
      [answer({ members: [{ roles: ["Learner"] }] }), "members.0.user_id"],
      [answer({ members: [{ user_id: "1", roles: [], status: "Gone" }] }), "members.0.status"],
      [answer({ context: { id: "x" }, members: [{ user_id: "1", roles: [] }] }), "another course"],
    ];
    for (const [fault, cause] of faults) {
      lms.failNext("roster", fault);
      expect(await sync()).toMatchObject({ syncedAt, failure: expect.stringContaining(cause) });
      expect(await names()).toEqual(["Ada", "Bo", "Cy"]);
    }
    expect((await sync()).failure).toBeNull();
    expect(await names()).toEqual(["Bo", "Cy", "Di"]);
  });

  test("a roster that would overfill the class changes nothing", async () => {
    const { add, sync, names, lms, join } = await open(kind);
    add("Ada");
    await sync();
    await join("By Link");
    const members = Array.from({ length: 10_000 }, (_, n) => ({
      user_id: `n${n}`,
      roles: ["Learner"],
    }));
    lms.failNext("roster", answer({ members }));
    expect((await sync()).failure).toContain("over 10,000 students");
    expect(await names()).toEqual(["Ada", "By Link"]);
  });

  test("a dropped student comes back with their work, when listed or launched", async () => {
    const { launchAs, sync, names, app, classId } = await open(kind);
    const ada = await launchAs({ name: "Ada" });
    await ada.submit(WORKSHOP);
    for (const comeBack of [sync, () => launchAs(ada.member)]) {
      ada.member.status = "Inactive";
      expect((await sync()).result.dropped).toBe(1);
      await expect(student(await ada.visit(), classId)).rejects.toThrow("no such class");
      ada.member.status = "Active";
      await comeBack();
      expect(await names()).toEqual(["Ada"]);
    }
    expect(
      await attemptsOf(app.db, (await student(await ada.visit(), classId)).student.id),
    ).toHaveLength(1);
  });

  test("an instructor's removal stands, and so does their restoring", async () => {
    const { launchAs, sync, names, teach } = await open(kind);
    const [ada, bo] = [await launchAs({ name: "Ada" }), await launchAs({ name: "Bo" })];
    await teach("setRemoved", { studentId: ada.id, isRemoved: true });
    ada.member.status = bo.member.status = "Deleted";
    await sync();
    await teach("setRemoved", { studentId: bo.id, isRemoved: false });
    ada.member.status = "Active";
    await sync();
    await expect(launchAs(ada.member)).rejects.toThrow("removed from this class");
    expect(await names()).toEqual(["Bo"]);
  });

  test("while pages are read, a launch is not dropped, work is taken, and no second sync starts", async () => {
    const school = await open(kind);
    const { lms, launchAs, reads } = school;
    const ada = await launchAs({ name: "Ada" });
    const listed = [{ user_id: ada.member.id, roles: ["Learner"] }];
    let release;
    lms.failNext("roster", {
      ...answer({ members: listed }),
      until: new Promise((resolve) => (release = resolve)),
    });
    const syncing = school.sync();
    await vi.waitFor(() => expect(reads()).toBe(1), 10_000);
    await launchAs({ name: "Bo" });
    const helper = await launchAs({ name: "Helper", role: "assistant" });
    expect((await ada.submit(WORKSHOP)).passed).toBe(1);
    await syncDueRosters(await school.openAnother());
    await expect(school.sync()).rejects.toThrow("being synced already");
    release();
    expect((await syncing).result).toMatchObject({ dropped: 0, postsEnded: 0 });
    expect([await school.names(), reads()]).toEqual([["Ada", "Bo"], 1]);
    expect((await marker(await helper.visit(), school.classId)).role).toBe("assistant");
  });

  test("a row that two members could be goes to neither", async () => {
    const { add, sync, teach, names } = await open(kind, { mode: "moodle" });
    await teach("importRoster", {
      text: "Name,Email\nAda Obi,ada@example.edu\nBo Li,bo@example.edu",
    });
    add("Eve Obi", { email: "ada@example.edu" });
    add("Ada Obi", { email: "ada@example.edu" });
    add("Bo Li", { email: "bo@example.edu" });
    await sync();
    expect(await names()).toEqual(["Ada Obi", "Ada Obi", "Bo Li", "Eve Obi"]);
  });

  test("staff who are no longer listed lose only a post that a launch gave", async () => {
    const school = await open(kind);
    const { launchAs, classId, teacher } = school;
    const [gone, stays] = [
      await launchAs({ name: "Gone", role: "instructor" }),
      await launchAs({ name: "Stays", role: "assistant" }),
    ];
    const invited = await school.assistant("Invited");
    gone.member.status = teacher.status = "Deleted";
    expect((await school.sync()).result.postsEnded).toBe(1);
    await expect(marker(await gone.visit(), classId)).rejects.toThrow("no such class");
    for (const each of [stays, invited, school.instructor])
      expect((await marker(await each.visit(), classId)).group.id).toBe(classId);
  });

  test("it syncs after linking, daily, an hour after a failure, and not once the class is unused", async () => {
    const start = Date.now();
    setClock(start);
    const { app, lms, reads, openAnother } = await open(kind);
    const other = await openAnother();
    async function readsBy(days) {
      vi.setSystemTime(start + days * DAY_MS);
      await Promise.all([syncDueRosters(app), syncDueRosters(other)]);
      return reads();
    }
    expect([await readsBy(0.01), await readsBy(0.9), await readsBy(1.1)]).toEqual([1, 1, 2]);
    lms.failNext("roster");
    expect([await readsBy(2.2), await readsBy(2.21), await readsBy(2.3)]).toEqual([3, 3, 4]);
    expect(await readsBy(40)).toBe(4);
  });

  test("in a running round, a dropped reviewer frees the work and a dropped author strands nobody", async () => {
    const school = await open(kind);
    const { app, classId, teach } = school;
    const review = { ...DEMO_TERMS, toGive: 1, toGet: 1 };
    const assignmentId = await school.assign({ [WORKSHOP]: 100 }, { review });
    const roundId = (await assignmentsOf(app.db, classId))[0].round.id;
    async function enter(name) {
      const entered = await inRound(await school.launchAs({ name }), classId, roundId);
      const text = app.course.exercises.get(WORKSHOP).solution;
      await entered.act("shareVersion", { copy: { text, requests: [] } });
      return entered;
    }
    const [ada, bo, cy] = [await enter("Ada"), await enter("Bo"), await enter("Cy")];
    for (const [author, reviewer] of [
      [ada, bo],
      [bo, cy],
    ])
      await teach("assignReview", { roundId, authorId: author.id, reviewerId: reviewer.id });
    bo.member.status = "Deleted";
    await school.sync();

    await cy.review(scored(4));
    await ada.review(scored(4));
    await (await enter("Di")).review(scored(3));
    const standing = async (each) => (await school.mark(assignmentId, each)).review;
    expect((await standing(cy)).givenAt).toHaveLength(1);
    for (const each of [ada, cy]) expect((await standing(each)).received).toHaveLength(1);

    bo.member.status = "Active";
    await school.sync();
    expect((await standing(bo)).received).toHaveLength(1);
    await bo.review(scored(4));
    expect((await standing(bo)).givenAt).toHaveLength(1);
  });
});
