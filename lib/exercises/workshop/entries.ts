import type { Brief } from "../../checker/meaning/brief";
import type { Inspection } from "../definition/inspect";
import type { Role } from "./parameters/spec";

/** One job of a workshop, with the learner's tool for it. */
export type Entry = {
  brief: Brief;
  roles: Role[];
  /** A blank tool, where the answer has none for this job. */
  inspection: Inspection;
  /** The solution's tool for this job. */
  model: Inspection;
};
