import { vi } from "vitest";
import { deepLinkingClaim, readJwt } from "@/e2e/lms";
import { Caller } from "../../api/caller";
import { QUIZ } from "../../graded/graded.testing";
import { setClock, tokenIn } from "../../school.testing";
import { openLmsSchool } from "../lti.testing";
import { checkDueColumns } from "./check";
import { choicesFor } from "./picker";
import { standingsOf } from "./standing";
import { holderOf } from "./tickets";

export const MINUTE = 60_000;

/** A linked class with one assignment, `homework`, and shorthands for the picker and the clock. */
export async function openGradebook(kind, options) {
  setClock("2030-03-01T09:00Z");
  const school = await openLmsSchool(kind, options);
  const { app, lms, classId } = school;
  const homework = await school.assign({ [QUIZ]: 10 });
  // Assignments that are made in the same millisecond are listed by title.
  vi.setSystemTime(Date.now() + 1000);

  /** The picker's browser has no cookie. `settings` change the LMS's request. */
  async function openPicker(settings = {}, member = school.teacher) {
    const token = tokenIn((await school.launch(member, { deepLinking: settings })).path);
    const frame = new Caller(app);
    const answer = (input) => frame.call("pickLinks", { token, ...input });
    return {
      frame,
      answer,
      choices: async () => choicesFor(await holderOf(await frame.visit(), token)),
      /** The LMS receives it. Gives the `items` that were sent and the `links` that it made. */
      async send(input) {
        const form = await answer(input);
        const items = readJwt(form.fields.JWT).claims[deepLinkingClaim("content_items")];
        return { items, links: await lms.returnContent(form) };
      },
    };
  }

  return {
    ...school,
    homework,
    openPicker,
    pick: async (...assignmentIds) => (await openPicker()).send({ assignmentIds }),
    /** Lets the time pass, and does the background work once. */
    async wait(milliseconds = MINUTE) {
      vi.setSystemTime(Date.now() + milliseconds);
      await checkDueColumns(app);
    },
    async standing(id = homework, inClass = classId) {
      const all = await standingsOf(app.db, inClass);
      const { columns, missing } = all.find(({ assignment }) => assignment.id === id);
      return { columns, missing, urls: columns.map(({ url }) => url) };
    },
  };
}
