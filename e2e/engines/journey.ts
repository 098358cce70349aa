import { uniqBy } from "es-toolkit";
import { Key } from "selenium-webdriver";
import { cellsIn, createClass } from "../support/classes";
import { exercises, exerciseWithId, expect } from "../support/test";
import { eventually } from "./learner";

const program = exerciseWithId("validate-and-catch");
const ENDLESS = "function runCalls() { while (true) 'x'.repeat(1e7).indexOf('y'); }";
const LONG_DESCRIPTION = "Finds the trains that run between two stations on one day. "
  .repeat(4)
  .trim();

const solving = (exercise) => [
  `solves ${exercise.id} (${exercise.kind}), and finds the work after a reload`,
  async ({ learner }) => {
    await learner.open(`/exercises/${exercise.id}`);
    await learner.enter(exercise, exercise.solution);
    await learner.check("Passed.");
    await learner.reloadOnceSaved();
    // The verdict is shown only while the answer is the one that was checked.
    await learner.sees(".summary", "Passed.");
  },
];

async function typeInBothViews({ learner }) {
  await learner.open("/exercises/find-trains");
  await learner.selectCode();
  // The editor closes the brace and the quote, and steps over the quotes that are typed.
  await learner.type(Key.BACK_SPACE, '{"name": "find", "description": "Finds trains.');
  await learner.sees(".cm-content", '{"name": "find", "description": "Finds trains."}');

  await learner.press("Form");
  await learner.click('[aria-label="Name of the tool"]');
  await learner.type(Key.END, "_trains");
  await learner.fill('[aria-label="Description of the tool"]', LONG_DESCRIPTION);
  await learner.seesWhole('[aria-label="Description of the tool"]');
  await learner.press("Code");
  await learner.sees(
    ".cm-content",
    `{"name": "find_trains", "description": "${LONG_DESCRIPTION}"}`,
  );
}

async function workOffline({ learner, network, server, instructor }) {
  const { classId, home } = await createClass(instructor, server, [program.id]);
  const read = async (path) => (await instructor.request.get(path)).text();
  await learner.open(/\/join\/[\w-]+/.exec(await read(home))[0]);
  await learner.fill("input[name=name]", "Ada");
  await learner.press("Join");
  await learner.sees(".delivery", "Saved");

  await learner.open(`/exercises/${program.id}`);
  await learner.selectCode();
  await learner.check("Not yet.");
  await learner.sees(".delivery", "Saved");
  network.cut();
  // This ends the worker, so the next check has to start another without the server.
  await learner.paste(ENDLESS);
  await learner.check("Checking was stopped");
  await learner.paste(program.solution);
  await learner.check("Passed.");
  await learner.sees(".delivery", "Not saved yet");

  await network.mend();
  await learner.sees(".delivery", "Saved");
  await eventually(async () => {
    const [, marks] = cellsIn(await read(`/api/exportGrades?classId=${classId}&form=plain`));
    expect(marks).toEqual(expect.arrayContaining(["Ada", "12"]));
  });
}

/** Its steps, in order, as one learner takes them in one browser. */
export const JOURNEY = [
  ...uniqBy(exercises, ({ kind }) => kind).map(solving),
  ["types in the editor and in the form", typeInBothViews],
  ["joins a class, checks offline, and has the work saved once back", workOffline],
];
