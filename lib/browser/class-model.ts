import { call, type CallError } from "./call";
import type { Failure, Model } from "../lab/model/model";

function kindOf(status: number): Failure["kind"] {
  if (status === 0) return "unreachable";
  if (status === 400 || status === 413) return "refused";
  if (status === 429) return "quota";
  // What is left means that this student may not use the model now.
  return status >= 500 ? "busy" : "key";
}

export function classModel(classId: string, name: string): Model {
  return {
    identity: `${name} through a class`,
    ask: (question, signal) =>
      call("askClassModel", { classId, question }, signal).catch(
        ({ message, status }: CallError) => {
          signal?.throwIfAborted();
          return { failure: { kind: kindOf(status), message } };
        },
      ),
  };
}
