import { expect, onTestFinished, test, vi } from "vitest";
import { KEY, startMockProvider } from "@/scripts/mock-provider/server";
import { MODEL } from "@/scripts/mock-provider/wires";
import { Caller } from "../api/caller";
import { onEachDatabase, openSchool } from "../school.testing";
import { settingsFrom } from "../settings";

const question = { system: "", tools: [], turns: [{ who: "user", text: "Hello" }] };

async function withModel(kind, env = {}) {
  const mock = await startMockProvider("chat");
  onTestFinished(mock.stop);
  const school = await openSchool(kind, {
    CLASS_MODEL: MODEL,
    CLASS_MODEL_ADDRESS: mock.address,
    CLASS_MODEL_KEY: KEY,
    ...env,
  });
  const { classId } = school;
  return {
    ...school,
    mock,
    ask: (student, more) => student.call("askClassModel", { classId, question, ...more }),
    left: async (student) => (await student.call("classModelStanding", { classId })).left,
  };
}

onEachDatabase((kind) => {
  test("the model is off until the instructor sets a quota", async () => {
    const { join, ask, teach, mock } = await withModel(kind);
    const student = await join("One");
    await expect(ask(student)).rejects.toThrow("turned off");
    expect(mock.asked).toEqual([]);
    await teach("setModelQuota", { quota: 1 });
    expect(await ask(student)).toMatchObject({ parts: [{ text: "Hello." }] });
  });

  test("a quota holds when 40 requests come at once through two processes", async () => {
    const { join, ask, left, teach, mock, openAnother, tokenOf } = await withModel(kind);
    await teach("setModelQuota", { quota: 7 });
    const [student, classmate] = [await join("One"), await join("Two")];
    // Two connections to SQLite in one thread would block each other.
    const elsewhere = kind === "sqlite" ? student : new Caller(await openAnother());
    await elsewhere.call("followPersonalLink", { token: await tokenOf(student.id) });
    const outcomes = await Promise.allSettled(
      Array.from({ length: 40 }, (_, at) => ask(at % 2 ? student : elsewhere)),
    );
    expect(outcomes.filter(({ value }) => value)).toHaveLength(7);
    expect(outcomes.filter(({ reason }) => reason?.status === 429)).toHaveLength(33);
    expect(mock.asked).toHaveLength(7);
    expect([await left(student), await left(classmate)]).toEqual([0, 7]);
  });

  test("a refused request costs nothing, and the key reaches neither the student nor the log", async () => {
    const { join, ask, left, teach, mock } = await withModel(kind);
    const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
    onTestFinished(() => log.mockRestore());
    await teach("setModelQuota", { quota: 2 });
    const student = await join("One");
    const seen = [];
    for (const status of [400, 401, 404, 429, 500]) {
      mock.script = () => ({ status, message: `No, ${KEY}` });
      seen.push(await ask(student));
    }
    expect(seen[1].failure.message).toContain("Tell your instructor");
    expect(log).toHaveBeenCalled();
    expect(JSON.stringify([seen, log.mock.calls])).not.toContain(KEY);
    expect(await left(student)).toBe(2);
  });

  test("a student is told of a rate limit without its text, and pays for a withheld call", async () => {
    const { join, ask, left, teach, mock } = await withModel(kind);
    await teach("setModelQuota", { quota: 2 });
    const student = await join("One");
    const message = "You exceeded your current quota for org-7. Please retry in 20s.";
    mock.script = () => ({ status: 429, message });
    expect((await ask(student)).failure).toEqual({
      kind: "rate",
      message: "The class model’s rate limit was reached. Wait 20 s and try again.",
      retryAfterSeconds: 20,
    });
    mock.script = () => ({ status: 429, message: "Request too large in organization org-7" });
    expect((await ask(student)).failure.message).toBe(
      "This request is too large for the class model. Offer fewer tools, or tell your instructor.",
    );
    mock.script = () => ({ status: 400, body: { error: { code: "tool_use_failed" } } });
    expect((await ask(student)).failure.kind).toBe("withheld");
    expect(await left(student)).toBe(1);
  });

  test("a student names no address, model or file", async () => {
    const { join, ask, teach, mock } = await withModel(kind);
    const theirs = await startMockProvider("chat");
    onTestFinished(theirs.stop);
    await teach("setModelQuota", { quota: 9 });
    const student = await join("One");
    const wishes = { address: theirs.address, model: "dearer" };
    await ask(student, { ...wishes, question: { ...question, ...wishes } });
    expect(JSON.parse(mock.asked[0].body).model).toBe(MODEL);
    const withFile = [{ who: "model", parts: [{ type: "file", data: theirs.address }] }];
    await expect(
      ask(student, { question: { ...question, turns: withFile } }),
    ).rejects.toMatchObject({ status: 400 });
    // The SDK would spread these fields into the message, where a provider would fetch the address.
    const providerMetadata = { openaiCompatible: { function: { name: theirs.address } } };
    const parts = [{ type: "call", id: "a", name: "b", arguments: "{}", providerMetadata }];
    await ask(student, {
      question: { ...question, turns: [...question.turns, { who: "model", parts }] },
    });
    expect(mock.asked[1].body).not.toContain(theirs.address);
    await expect(
      ask(student, { question: { ...question, system: "x".repeat(70_000) } }),
    ).rejects.toThrow("64 kB");
    expect(theirs.asked).toEqual([]);
  });

  test("the operator's daily limit holds across students, and merged students share a count", async () => {
    const { join, ask, left, teach } = await withModel(kind, { CLASS_MODEL_DAILY_LIMIT: "2" });
    await teach("setModelQuota", { quota: 5 });
    const [one, two] = [await join("One"), await join("Two")];
    await Promise.all([ask(one), ask(two)]);
    await expect(ask(two)).rejects.toThrow("too many calls to this server’s model");
    await teach("mergeStudents", { studentId: one.id, otherId: two.id });
    expect(await left(one)).toBe(3);
  });
});

test.each([
  [{ CLASS_MODEL_KEY: KEY }, "CLASS_MODEL must name"],
  [{ CLASS_MODEL: "m" }, "needs CLASS_MODEL_PROVIDER or CLASS_MODEL_ADDRESS"],
  [{ CLASS_MODEL: "m", CLASS_MODEL_PROVIDER: "openai" }, "CLASS_MODEL_KEY must be set"],
  [{ CLASS_MODEL: "m", CLASS_MODEL_ADDRESS: "localhost:4000" }, "must start with http"],
])("the settings %j are refused", (env, message) => {
  expect(() => settingsFrom(env)).toThrow(message);
});
