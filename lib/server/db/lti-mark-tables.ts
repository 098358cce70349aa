import type { Generated } from "kysely";
import type { Instant, JsonText } from "./column-types";

/** Why an LMS did not take a score. `lti/marks/failure.ts` tells them apart. */
export type Problem = "outage" | "access" | "error" | "column" | "student" | "timestamp";

/** `problem` stays empty while a failure is too new to trouble anybody with. */
type Failing = { failures: Generated<number>; problem: Problem | null; message: string | null };

export type LtiMarkTables = {
  /** One cell of the LMS's gradebook. It is known by the LMS's names, since it stays when a match changes. */
  ltiMark: Failing & {
    /** The row outlasts its column, since the grade stays in the LMS and the column may be found again. */
    columnId: string;
    subject: string;
    /** Whose mark it last was. */
    enrolmentId: string;
    /** The `Score` that the cell should have. A removed student has none, and the cell is left alone. */
    score: JsonText | null;
    /** When to send it. None means that nothing waits. */
    sendAt: Instant | null;
    /** Until then, one process is sending it. */
    leaseUntil: Generated<Instant>;
    /** The timestamp of the last request, or 0. */
    stampedAt: Generated<Instant>;
    /** The last `Score` that the LMS took. */
    arrived: JsonText | null;
    arrivedAt: Instant | null;
  };
  /** Holds back the scores of a whole platform, or of one column. Its id is theirs. */
  ltiPause: Failing & { id: string; platformId: string; columnId: string | null; until: Instant };
  /** When a linked class's marks are compared with `ltiMark`. */
  ltiSweep: {
    classId: string;
    /** The `PUBLIC_URL` of the server that sends its marks. */
    sender: string | null;
    /** When somebody last did something in the class. */
    activeAt: Instant;
    dueAt: Instant;
    restsUntil: Generated<Instant>;
    /** A sweep has begun, and is begun again if it has not ended by then. */
    leaseUntil: Instant | null;
    /** Counts sweeps and writes of scores, so that an older reading never replaces a newer one. */
    version: Generated<number>;
    /** Why the last sweep failed. */
    fault: string | null;
  };
  /** The revision of a student's work that their scores were made from. */
  ltiRevision: { enrolmentId: string; revision: number };
};
