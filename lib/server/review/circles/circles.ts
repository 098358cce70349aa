/** A circle is a class with no instructor, and one round with no terms. */
import { z } from "zod";
import { workingCopy } from "../../../review/draft";
import { accountIdFor } from "../../accounts/sessions";
import { operation, type Outcome } from "../../api/operation";
import { circleOpener, host } from "../../authority";
import { newClass } from "../../classes/classes";
import { enrol, studentIn } from "../../classes/enrolments";
import { takeSeat } from "../../classes/joining";
import { id, line, personName } from "../../fields";
import { newId, newToken } from "../../ids";
import { refuse } from "../../refusal";
import { spend } from "../../throttle";
import { addVersion, analysisOf } from "../sharing";
import { keepWithinQuota } from "./quota";

export const openCircle = operation(
  circleOpener,
  { title: line("The circle’s name", 100), name: personName, text: workingCopy.shape.text },
  async (visit, { title, name, text }): Promise<Outcome> => {
    const bucket = `circles from ${visit.address}`;
    await spend(visit.db, {
      bucket,
      most: 500,
      minutes: 60,
      what: "circles opened from this network",
    });
    const analysis = text.trim() ? await analysisOf(visit, bucket, text) : undefined;
    const userId = await accountIdFor(visit);
    return visit.db.transaction().execute(async (db) => {
      const [classId, roundId] = [
        await newClass(db, { name: title, timeZone: "UTC", kind: "circle" }),
        newId(),
      ];
      await db.insertInto("round").values({ id: roundId, classId }).execute();
      await db.insertInto("circle").values({ classId, usedAt: Date.now(), mayExpire: 1 }).execute();
      const [enrolmentId = ""] = await enrol(db, classId, [{ name, isHost: 1 }]);
      if (analysis) await addVersion(db, roundId, enrolmentId, { text, requests: [] }, analysis);
      await keepWithinQuota(db, visit.settings, classId);
      return takeSeat(db, { userId, classId, enrolmentId, owner: enrolmentId });
    });
  },
);

export const setCircleOpen = operation(
  host,
  { isOpen: z.boolean() },
  async ({ db, class: circle }, { isOpen }): Promise<void> => {
    await db
      .updateTable("class")
      .set({ isJoinable: isOpen ? 1 : 0 })
      .where("id", "=", circle.id)
      .execute();
  },
);

/** The link changes too, or they could join again at once. */
export const removeFromCircle = operation(
  host,
  { memberId: id },
  async (visit, { memberId }): Promise<void> => {
    const member = await studentIn(visit, memberId);
    if (member.isHost) refuse("A circle cannot be without its creator.");
    await visit.db.transaction().execute(async (db) => {
      await db.deleteFrom("enrolment").where("id", "=", member.id).execute();
      await db
        .updateTable("class")
        .set({ joinKey: newToken() })
        .where("id", "=", visit.class.id)
        .execute();
    });
  },
);

export const deleteCircle = operation(host, {}, async ({ db, class: circle }): Promise<Outcome> => {
  await db.deleteFrom("class").where("id", "=", circle.id).execute();
  return { goTo: "/circles" };
});
