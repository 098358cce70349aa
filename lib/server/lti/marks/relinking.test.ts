import { expect, it } from "vitest";
import { QUIZ } from "../../graded/graded.testing";
import { onEachDatabase } from "../../school.testing";
import { openGradebook } from "../links/links.testing";
import { DAY, HOUR, MINUTE, queue, send } from "./marks.testing";

/** Ada has 10 in the LMS, and Ben has 0 for missing the due time. */
async function marked(kind) {
  const school = await openGradebook(kind, { mode: "canvas" });
  const { app, homework, course, lms, classId } = school;
  await school.assign({ [QUIZ]: 10 }, { assignmentId: homework, due: "2030-03-01T12:00" });
  const [link] = (await school.pick(homework)).links;
  const [item] = course.lineItems;
  item.isPublished = true;
  const people = [await school.launchAs({ name: "Ada" }), await school.launchAs({ name: "Ben" })];
  await people[0].submit(QUIZ);

  async function gradesAfter(milliseconds = MINUTE, column = item) {
    await school.wait(milliseconds);
    await queue(app);
    await send(app);
    return people.map(({ member }) => column.results.get(member.id)?.score);
  }
  async function linkTo(next) {
    const teacher =
      next === course
        ? school.teacher
        : lms.addMember(next, { id: school.teacher.id, role: "instructor" });
    const { browser, state } = await school.launch(teacher);
    await browser.call("linkClass", { classId, state });
  }
  expect(await gradesAfter(DAY)).toEqual([10, 0]);
  return { ...school, link, item, people, gradesAfter, linkTo };
}

onEachDatabase((kind) => {
  it("empties a grade that ceased while the class was unlinked", async () => {
    const { teach, homework, people, course, linkTo, gradesAfter } = await marked(kind);
    await teach("unlinkCourse");
    await teach("extend", { assignmentId: homework, studentId: people[1].id, days: 7 });
    expect(await gradesAfter()).toEqual([10, 0]);
    await linkTo(course);
    expect(await gradesAfter()).toEqual([10, undefined]);
  });

  it("empties a deleted assignment's grades when its column goes to another", async () => {
    const school = await marked(kind);
    await school.teach("deleteAssignment", { assignmentId: school.homework });
    const points = { [QUIZ]: 10, "enum-critical": 10 };
    school.link.custom.assignment_id = await school.assign(points, { title: "Other" });
    await school.launch(school.teacher, { link: school.link });
    expect(await school.gradesAfter()).toEqual([5, undefined]);
  });

  it("sends every mark to another course, and no more to the first", async () => {
    const { lms, teach, homework, people, linkTo, gradesAfter } = await marked(kind);
    const next = lms.addCourse();
    for (const { member } of people) lms.addMember(next, { id: member.id });
    const column = lms.addLineItem(next, { scoreMaximum: 10, resourceId: homework });
    await teach("unlinkCourse");
    await linkTo(next);
    const mark = { kind: "points", points: 3, reason: "Agreed" };
    await teach("override", { assignmentId: homework, studentId: people[1].id, ...mark });
    expect(await gradesAfter(MINUTE, column)).toEqual([10, 3]);
    expect(await gradesAfter()).toEqual([10, 0]);
  });

  it("sends every mark again when a column's points change", async () => {
    const { item, gradesAfter } = await marked(kind);
    item.scoreMaximum = 50;
    expect(await gradesAfter(HOUR)).toEqual([50, 0]);
  });

  it("notices new points in a class that is used again after months", async () => {
    const { item, people, gradesAfter, launchAs } = await marked(kind);
    await gradesAfter(100 * DAY);
    item.scoreMaximum = 50;
    await (await launchAs(people[1].member)).submit("enum-critical");
    expect(await gradesAfter()).toEqual([50, 0]);
  });
});
