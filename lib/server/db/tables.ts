import type { Generated, Kysely, Selectable } from "kysely";
import type { Flag, Instant, JsonText } from "./column-types";
import type { GradedTables } from "./graded-tables";
import type { ExerciseTables } from "./exercise-tables";
import type { LtiMarkTables } from "./lti-mark-tables";
import type { LtiTables } from "./lti-tables";
import type { ReviewTables } from "./review-tables";
import type { SectionTables } from "./section-tables";

/** What an account may do outside any class. Only instructors make classes and invite others. */
export type AccountRole = StaffRole | "learner";

/** What one of a class's staff does in it. */
export type StaffRole = "instructor" | "assistant";

/** The columns of better-auth's tables that are used here. It adds the rows itself. */
type AccountTables = {
  user: { id: string; name: string; email: string; role: AccountRole };
  /** SQLite gives the time as text. */
  session: {
    id: string;
    userId: string;
    token: string;
    userAgent: string | null;
    expiresAt: Date | string;
  };
};

export type Tables = AccountTables &
  ExerciseTables &
  GradedTables &
  LtiMarkTables &
  LtiTables &
  SectionTables &
  ReviewTables & {
    setting: { name: string; value: string };
    throttle: { bucket: string; count: number; until: Instant };
    invitation: {
      tokenHash: string;
      purpose: "first" | "invite" | "reset" | "register";
      /** Whose password it resets. */
      userId: string | null;
      /** The class whose staff its holder joins. */
      classId: string | null;
      /** None means an instructor. */
      role: StaffRole | null;
      sectionIds: JsonText | null;
      /** Whom it is meant for, as a note to the staff. To register an LMS, that LMS's origin. */
      label: string | null;
      invitedBy: string | null;
      expiresAt: Instant;
    };
    /** Classes and circles. `groups.ts` says which columns each has a use for. */
    class: {
      id: string;
      kind: "class" | "circle";
      name: string;
      timeZone: string;
      joinCode: string;
      joinKey: string;
      isJoinable: Flag;
      /** The headers of the roster's identity columns. None means that there is no roster. */
      rosterColumns: JsonText;
      /** The calls to the class model that each student may make. 0 turns it off. */
      modelQuota: Generated<number>;
      /** Changes whenever its instructors' exercises do. None means that it has none. */
      catalogueId: string | null;
      createdAt: Instant;
    };
    teacher: {
      classId: string;
      userId: string;
      role: StaffRole;
      isOwner: Flag;
      /** Their last launch, if a launch gave them the post. It then lasts while the LMS lists them. */
      launchedAt: Instant | null;
    };
    /** A student of one class. A roster row that nobody has claimed is one that has not joined. */
    enrolment: {
      id: string;
      classId: string;
      name: string;
      /** Their cells of the roster, by header. */
      identity: JsonText | null;
      /** The names of the sections that the roster last gave them. */
      rosterSections: JsonText | null;
      /** The instructor whose test student this is. */
      previewOf: string | null;
      /** They created this circle. */
      isHost: Generated<Flag>;
      joinedAt: Instant | null;
      removedAt: Instant | null;
      /** Counts changes to their work, so that a browser can ask for what it has missed. */
      revision: Generated<number>;
      storedSize: Generated<number>;
      modelCalls: Generated<number>;
    };
    /** An id that browsers file work under. Merges give an enrolment several, and it keeps them all. */
    owner: {
      id: string;
      enrolmentId: string;
      /**
       * Whose it is, should a match to the roster prove wrong: of one who typed a name, of the first
       * to open a row's invitation, of anyone else who got that invitation, or of the row's
       * student in the LMS.
       */
      origin: "joined" | "claimed" | "invited" | "launched";
    };
    personalLink: { token: string; enrolmentId: string; owner: string };
    /** An account's right to act as an enrolment. */
    seat: {
      userId: string;
      classId: string;
      enrolmentId: string;
      owner: string;
      /** The last one that its browser was told. If the browser knows a later one, this is a backup. */
      sentRevision: Generated<number>;
    };
    assignment: {
      id: string;
      classId: string;
      title: string;
      items: JsonText;
      opensAt: Instant | null;
      dueAt: Instant | null;
      lateRule: "accept" | "deduct" | "refuse";
      percentPerDay: number;
      /** Its `GradedTerms`. A practice assignment has none. */
      graded: JsonText | null;
      /** Students' draws are made from it. */
      secret: string | null;
      /** When an instructor released the solutions. */
      releasedAt: Instant | null;
      /** Of a copy: the id of the first assignment in its line, which may have been deleted. */
      originId: string | null;
      createdAt: Instant;
    };
    extension: { assignmentId: string; enrolmentId: string; days: number };
    override: {
      id: string;
      assignmentId: string;
      enrolmentId: string;
      kind: "points" | "excused" | "withdrawn";
      points: number | null;
      reason: string;
      madeBy: string;
      at: Instant;
    };
    attempt: {
      id: string;
      enrolmentId: string;
      /** The id that the browser gave it. */
      clientId: string;
      /** Whom it was made as. */
      owner: string;
      exercise: string;
      /** The graded assignment that it was handed in to, and the draw that it answers. Practice has neither. */
      assignmentId: string | null;
      questionId: string | null;
      claimedAt: Instant;
      receivedAt: Instant;
      /** An instructor's decision on whether `claimedAt` is to be believed. */
      claim: "accepted" | "declined" | null;
      /** That instructor's name. */
      claimDecidedBy: string | null;
      sawSolution: Flag;
      /** Of the course. None means the first. */
      edition: number | null;
      /** Of an instructor's exercise, the version that was answered. A regrade leaves it alone. */
      versionNumber: number | null;
      /** The grading that counts. None means pending. */
      gradingId: string | null;
      /** Copied from that grading, so that marks need no join. */
      score: number | null;
      passed: Flag | null;
      unsure: Generated<Flag>;
      /** A regrading that awaits an instructor's approval. */
      proposedId: string | null;
      tries: number;
      retryAt: Instant | null;
      revision: number;
      answer: JsonText;
    };
    grading: {
      id: string;
      attemptId: string;
      exerciseVersion: string;
      graderVersion: number;
      score: number;
      passed: Flag;
      /** The ids of the checks with each status, joined by spaces. */
      failed: string;
      unsure: string;
      at: Instant;
      result: JsonText;
    };
    ruling: {
      attemptId: string;
      checkId: string;
      status: "pass" | "fail";
      /** What the grader had said, and of which words. By these it carries over to other attempts. */
      message: JsonText;
      quote: JsonText | null;
      model: JsonText | null;
      /** Shared by rulings that were made together, and that are undone together. */
      batchId: string | null;
      note: string;
      madeBy: string;
      madeAs: StaffRole | null;
      at: Instant;
    };
    attemptComment: {
      id: string;
      attemptId: string;
      text: string;
      /** Its author's account, which may be gone, and their name. */
      userId: string;
      madeBy: string;
      at: Instant;
    };
    /** The browser's records other than attempts, as it sent them. */
    record: {
      enrolmentId: string;
      type: string;
      id: string;
      at: Instant;
      revision: number;
      size: number;
      body: JsonText;
    };
    comment: {
      id: string;
      classId: string;
      lesson: string;
      enrolmentId: string | null;
      userId: string | null;
      text: string;
      at: Instant;
    };
  };

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
