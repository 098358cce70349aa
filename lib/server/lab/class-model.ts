/** Students reach the operator's model through the server. Nothing that they send names an address. */
import { count } from "../../checker/wording";
import { PROVIDERS, type Wire } from "../../lab/model/connection";
import { declarationsOf } from "../../lab/model/declarations";
import { waitOf } from "../../lab/model/failures";
import { question, type Exchange, type Failure } from "../../lab/model/model";
import { operation, routine, type Outcome } from "../api/operation";
import { student, teacher, type Studying, type Teaching } from "../authority";
import { wholeAmount } from "../fields";
import { updateGroup } from "../groups";
import { refuse } from "../refusal";
import { uncountUse, countUse } from "../throttle";

const MAX_QUESTION_BYTES = 64 * 1024;
const DAILY_BUCKET = "class model";

/** What a provider says of these concerns the operator's account or network. */
const FOR_STUDENTS: Partial<Record<Failure["kind"], string>> = {
  key: "The class model’s key was refused. Tell your instructor.",
  "not-found": "The class model was not found at its provider. Tell your instructor.",
  quota: "The class model’s account is out of credit or quota. Tell your instructor.",
  unreachable: "The class model could not be reached. Try again later, or tell your instructor.",
  unreadable: "The class model’s answer could not be read. Try again, or tell your instructor.",
  "too-large":
    "This request is too large for the class model. Offer fewer tools, or tell your instructor.",
  "prompt-cut":
    "The class model’s context is too short for these tools. Offer fewer, or tell your instructor.",
  busy: "The class model had an error. Wait a minute and try again.",
  timeout: "The class model did not answer in time. It may be busy, so try again in a while.",
};

/** Students cannot change the limit on output, and a rate limit's text names the operator's account. */
function forStudents(failure: Failure): string {
  if (failure.kind === "rate")
    return `The class model’s rate limit was reached. Wait ${waitOf(failure)} and try again.`;
  if (failure.kind === "too-long")
    return "The class model reached the limit on its output before it had finished. Try again, or reword the request.";
  return FOR_STUDENTS[failure.kind] ?? failure.message;
}

/** The provider may have worked on these, and charged for them. */
const CHARGED: Failure["kind"][] = ["timeout", "prompt-cut", "too-long", "unfinished", "withheld"];

export type ModelUse = { model: string; calls: number };

export async function modelUseIn({
  db,
  settings,
  group: taught,
}: Teaching): Promise<ModelUse | undefined> {
  if (!settings.classModel) return undefined;
  const { calls } = await db
    .selectFrom("enrolment")
    .select(({ fn }) => fn.sum("modelCalls").as("calls"))
    .where("classId", "=", taught.id)
    .executeTakeFirstOrThrow();
  return { model: settings.classModel.model, calls: Number(calls) };
}

export const setModelQuota = operation(
  teacher,
  { quota: wholeAmount("The quota", 0, 10_000) },
  async ({ db, group: taught }, { quota }): Promise<Outcome> => {
    await updateGroup(db, taught.id, { modelQuota: quota });
    return {
      said: quota ? `Each student may make ${count(quota, "call")} in all.` : "The model is off.",
    };
  },
);

export const classModelStanding = routine(
  student,
  {},
  async ({
    settings,
    group: { modelQuota },
    student: me,
  }): Promise<{ model?: string; wire?: Wire; left: number }> => ({
    model: modelQuota > 0 ? settings.classModel?.model : undefined,
    wire: settings.classModel && PROVIDERS[settings.classModel.provider].wire,
    left: Math.max(0, modelQuota - me.modelCalls),
  }),
);

/** One statement checks and counts, so requests that arrive together cannot pass the quota. */
async function takeFromQuota({ db, group: { modelQuota }, student: me }: Studying): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("enrolment")
    .set((column) => ({ modelCalls: column("modelCalls", "+", 1) }))
    .where("id", "=", me.id)
    .where("modelCalls", "<", modelQuota)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows)
    refuse(
      `You have used your ${count(modelQuota, "call")} to the class model. Ask your instructor for more, or connect a model of your own.`,
      429,
    );
}

async function giveBack({ db, student: me }: Studying): Promise<void> {
  await db
    .updateTable("enrolment")
    .set((column) => ({ modelCalls: column("modelCalls", "-", 1) }))
    .where("id", "=", me.id)
    .execute();
}

export const askClassModel = routine(
  student,
  { question },
  async (visit, input): Promise<Exchange> => {
    const { classModel } = visit.settings;
    if (!classModel || visit.group.modelQuota === 0)
      refuse(
        "The class model is turned off. Ask your instructor, or connect a model of your own.",
        409,
      );
    const tools = declarationsOf(input.question.tools, PROVIDERS[classModel.provider].wire);
    if (Buffer.byteLength(JSON.stringify({ ...input.question, tools })) > MAX_QUESTION_BYTES)
      refuse("This is over the class model’s limit of 64 kB for a request. Use fewer tools.", 413);

    // Few servers have a model, and the SDKs are large.
    const { directModel } = await import("../../lab/model/direct");
    await takeFromQuota(visit);
    const daily = {
      max: classModel.dailyLimit,
      minutes: 24 * 60,
      what: "calls to this server’s model",
    };
    await countUse(visit.db, { bucket: DAILY_BUCKET, ...daily }).catch(async (refusal) => {
      await giveBack(visit);
      throw refusal;
    });
    const exchange = await directModel(classModel).ask(input.question);
    if (!("failure" in exchange)) return exchange;

    const { failure, sent } = exchange;
    if (!CHARGED.includes(failure.kind))
      await Promise.all([giveBack(visit), uncountUse(visit.db, DAILY_BUCKET)]);
    if (failure.kind in FOR_STUDENTS)
      console.error(`The class model failed: ${JSON.stringify(failure.message)}`);
    return { sent, failure: { ...failure, message: forStudents(failure) } };
  },
);
