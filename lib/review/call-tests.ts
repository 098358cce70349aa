import type { Call, TriedCall } from "../checker/calls/try-call";

type Answered = { call?: TriedCall; latest?: TriedCall; verdict: "accepted" | "disputed" | null };

/** The reviewers' calls that test a revision. One that the reviewed version refused found no weakness. */
export function testsAmong(points: Answered[]): Call[] {
  return points.flatMap(({ call, latest, verdict }) =>
    call && call.verdict !== "refused" && verdict !== "disputed"
      ? [{ tool: (latest ?? call).tool, arguments: call.arguments }]
      : [],
  );
}
