/** A pulse is a short text that changes when a page of the round has something new to show. */
import { createHash } from "node:crypto";
import { routine } from "../api/operation";
import { marker, participant, type Participating, type Teaching } from "../authority";
import { id } from "../fields";
import { enrolmentIdsIn, enrolmentsIn } from "../sections/scope";
import { waitingFor } from "./given";
import { roundIn, type Round } from "./round";

const digestOf = (facts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(facts)).digest("base64url").slice(0, 16);

export async function pulseOf(visit: Participating, round: Round): Promise<string> {
  const { db, student: me } = visit;
  const reviews = db.selectFrom("review").where("review.roundId", "=", round.id);
  const given = await reviews
    .leftJoin("response", "response.reviewId", "review.id")
    .select(["review.id", "state", "point", "verdict", "reply", "isHelpful"])
    .select(({ selectFrom }) =>
      selectFrom("version")
        .select(({ fn }) => fn.countAll().as("count"))
        .where("version.roundId", "=", round.id)
        .whereRef("version.authorId", "=", "review.authorId")
        .as("versions"),
    )
    .where("reviewerId", "=", me.id)
    .orderBy("review.id")
    .orderBy("point")
    .execute();
  const received = await reviews
    .select(["id", "state", "report"])
    .where("authorId", "=", me.id)
    .where("submittedAt", "is not", null)
    .orderBy("id")
    .execute();
  if (round.marks) {
    const override = await db
      .selectFrom("participant")
      .select(["peerScore", "peerReason"])
      .where("roundId", "=", round.id)
      .where("enrolmentId", "=", me.id)
      .where("peerReason", "is not", null)
      .execute();
    return digestOf([given, received, round, override]);
  }
  const members = await db
    .selectFrom("enrolment")
    .select("id")
    .where("classId", "=", visit.group.id)
    .orderBy("id")
    .execute();
  return digestOf([given, received, round, members, await waitingFor(visit, round)]);
}

export async function overviewPulseOf(visit: Teaching, round: Round): Promise<string> {
  const { db } = visit;
  const seen = enrolmentIdsIn(visit);
  const students = await enrolmentsIn(visit)
    .select(({ fn }) => fn.count("joinedAt").as("joined"))
    .where("removedAt", "is", null)
    .execute();
  const authors = await db
    .selectFrom("version")
    .select(({ fn }) => fn.count("authorId").distinct().as("shared"))
    .where("authorId", "in", seen)
    .where("roundId", "=", round.id)
    .execute();
  const reviews = await db
    .selectFrom("review")
    .select(({ fn }) => [
      "state",
      fn.countAll().as("all"),
      fn
        .countAll()
        .filterWhere("state", "=", "open")
        .filterWhere("leaseUntil", ">", Date.now())
        .as("held"),
      fn.count("report").as("reported"),
    ])
    .where("roundId", "=", round.id)
    .where((column) => column("authorId", "in", seen).or("reviewerId", "in", seen))
    .groupBy("state")
    .orderBy("state")
    .execute();
  return digestOf([students, authors, reviews]);
}

export const reviewPulse = routine(participant, { roundId: id }, async (visit, { roundId }) => ({
  pulse: await pulseOf(visit, await roundIn(visit, roundId)),
}));

export const overviewPulse = routine(marker, { roundId: id }, async (visit, { roundId }) => ({
  pulse: await overviewPulseOf(visit, await roundIn(visit, roundId)),
}));
