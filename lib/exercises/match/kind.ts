import { byId } from "../answers";
import { labelsBy, type KindTraits } from "../kind";
import type { MatchExercise } from "./spec";

export const match: KindTraits<MatchExercise> = {
  answer: byId,
  answerInWords: "an object that gives each item's id the id of its target",
  labels: ({ items }) => labelsBy(items, ({ text }) => text),
  options: ({ targets }) => targets,
};
