import { byId } from "../answers";
import { labelsBy, type KindTraits } from "../kind";
import type { ChoiceExercise } from "./spec";

export const choice: KindTraits<ChoiceExercise> = {
  answer: byId,
  answerInWords: "an object that gives each question's id the id of an option",
  labels: ({ questions }) =>
    labelsBy(questions, ({ request, ask }) => (request ? `“${request}” ${ask}` : ask)),
  options: ({ questions }, checkId) => questions.find(({ id }) => id === checkId)?.options ?? [],
  tools({ tools, code }) {
    if (tools.length > 0) return JSON.stringify(tools, null, 2);
    return code?.includes('"properties"') ? code : undefined;
  },
};
