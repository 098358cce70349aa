import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { OPERATIONS as SERVED } from "../lib/server/api/operations";
import { DEMO_TERMS } from "../lib/server/demo/reviews";
import { publish, quizText } from "../lib/server/exercises/library.testing";
import { OPERATIONS, PAGES } from "./support/access-table";
import { COPY, REVIEW } from "./support/review-access";
import { ROLES, STUDENTS_MARKERS } from "./support/roles";
import {
  call,
  databaseOf,
  firstLinkOf,
  lastPartOf,
  PASSWORD,
  test as base,
} from "./support/classes";
import { exerciseWithId, expect } from "./support/test";

const QUIZ = "name-mismatch";
const NAME = "Secret Student";

const attempt = (exercise, answer) => ({
  v: 1,
  type: "attempt",
  id: String(Math.random()),
  at: 1,
  exercise,
  answer,
  sawSolution: false,
  grading: { exerciseVersion: "", graderVersion: 1, passed: true, score: 1, checks: [] },
});

const test = base.extend({
  client: async ({ playwright, server }, provide) => {
    await provide(async () => ({
      request: await playwright.request.newContext({ baseURL: server.url }),
    }));
  },
  query: async ({ server }, provide) => {
    const database = databaseOf(server);
    await provide((text) => database.prepare(text).all());
    database.close();
  },
  school: async ({ client, server, query }, provide) => {
    const people = Object.fromEntries(
      await Promise.all(ROLES.map(async (role) => [role, await client()])),
    );
    const { owner, student } = people;
    const signUp = (role, link) =>
      call(people[role], "createAccount", {
        token: lastPartOf(link),
        name: role,
        email: `${role}@example.edu`,
        password: PASSWORD,
      });
    const create = async (by) =>
      lastPartOf((await call(by, "createClass", { name: "Tools 101", timeZone: "UTC" })).goTo);
    await signUp("owner", firstLinkOf(server));
    const classId = await create(owner);
    const [{ joinKey: key }] = query("select joinKey from class");
    await signUp("coInstructor", (await call(owner, "inviteTeacher", { classId })).link);
    await signUp("otherInstructor", (await call(owner, "inviteInstructor")).link);
    // An account with a name and a password, and without an instructor's role.
    await signUp("namedLearner", (await call(owner, "inviteInstructor")).link);
    query("update user set role = 'learner' where name = 'namedLearner' returning id");
    await call(student, "join", { key, name: NAME });
    const [{ id: studentId }] = query("select id from enrolment");
    await call(people.classmate, "join", { key, name: "Classmate" });
    const idOf = (table) => query(`select id from ${table}`)[0].id;
    const sectionWith = async (name, enrolmentId) => {
      await call(owner, "createSection", { classId, name });
      const sectionId = idOf(`section where name = '${name}'`);
      await call(owner, "placeStudents", {
        classId,
        sectionId,
        studentIds: [enrolmentId],
        how: "add",
      });
      return sectionId;
    };
    const sectionId = await sectionWith("Morning", studentId);
    const assistants = {
      assistant: sectionId,
      removedAssistant: sectionId,
      otherAssistant: await sectionWith("Evening", idOf("enrolment where name = 'Classmate'")),
    };
    for (const [role, section] of Object.entries(assistants)) {
      const post = { classId, role: "assistant", sectionIds: [section] };
      await signUp(role, (await call(owner, "inviteTeacher", post)).link);
    }
    await call(owner, "removeTeacher", {
      classId,
      userId: idOf("user where name = 'removedAssistant'"),
    });
    await call(owner, "saveAssignment", {
      classId,
      title: "Homework",
      items: [{ exercise: QUIZ, points: 1 }],
      lateRule: "accept",
    });
    await call(student, "sync", {
      classId,
      owner: studentId,
      since: 0,
      records: [attempt(QUIZ, {})],
    });
    await call(student, "postComment", { classId, lesson: "anatomy", text: "Hello" });
    await expect.poll(() => query("select id from grading")).toHaveLength(1);
    const author = { call: (name, input) => call(owner, name, input) };
    const { exerciseId } = await publish(author, quizText());
    await call(owner, "saveAssignment", {
      classId,
      title: "Our own",
      items: [{ exercise: exerciseId, points: 1 }],
      lateRule: "accept",
    });
    const review = { ...DEMO_TERMS, toGive: 1, toGet: 1 };
    await call(owner, "saveAssignment", {
      classId,
      title: "Reviewed",
      items: [{ exercise: review.exercise, points: 1 }],
      lateRule: "accept",
      review,
    });
    await call(owner, "saveAssignment", {
      classId,
      title: "Graded",
      lateRule: "accept",
      graded: {
        questions: [{ id: "only", kind: "fixed", exercises: [QUIZ], points: 1 }],
        maxTries: 1,
        feedback: "immediate",
      },
    });
    const [{ id: roundId }] = query("select id from round");
    for (const author of [student, people.classmate])
      await call(author, "shareVersion", { classId, roundId, copy: COPY });
    const { reviewId } = await call(people.classmate, "takeReview", { classId, roundId });
    expect(
      await call(people.classmate, "submitReview", { classId, reviewId, draft: REVIEW }),
    ).toEqual({});
    const circleId = lastPartOf(
      (
        await call(student, "openCircle", {
          title: "Circle",
          name: "Creator",
          text: "",
          isSamePerson: true,
        })
      ).goTo,
    );
    await call(people.classmate, "join", {
      key: query("select joinKey from class where kind = 'circle'")[0].joinKey,
      name: "Colleague",
      isSamePerson: true,
    });
    const attemptId = idOf(`attempt where exercise = '${QUIZ}'`);
    await call(owner, "commentOnAttempt", { classId, attemptId, text: "Try again" });
    const ids = {
      classId,
      key,
      studentId,
      roundId,
      reviewId,
      circleId,
      exerciseId,
      sectionId,
      assistantId: idOf("user where name = 'assistant'"),
      assignmentId: idOf("assignment where title = 'Homework'"),
      gradedId: idOf("assignment where title = 'Graded'"),
      attemptId,
      attemptCommentId: idOf("attemptComment"),
      commentId: idOf("comment"),
      coInstructorId: idOf("user where name = 'coInstructor'"),
      checkId: exerciseWithId(QUIZ).questions[0].id,
    };
    await provide({ people, ids, otherClassId: await create(people.otherInstructor) });
  },
  everything: async ({ query }, provide) => {
    const tables = query(
      "select name from sqlite_master where type = 'table' and name != 'throttle'",
    );
    await provide(() => JSON.stringify(tables.map(({ name }) => query(`select * from "${name}"`))));
  },
});

function send({ request }, name, data, headers) {
  const url = `/api/${name}`;
  return SERVED[name].method === "GET"
    ? request.get(url, { params: data })
    : request.post(url, { data, headers });
}

base("the table lists every route and operation, and there are no server actions", () => {
  const filesIn = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => path.posix.join(folder, file));
  const routesOf = (kind) =>
    filesIn("app")
      .filter((file) => path.parse(file).name === kind)
      .map((file) => path.dirname(file).replace(/^app|\/\(\w+\)/g, "") || "/")
      .sort();
  expect(routesOf("page")).toEqual(Object.keys(PAGES).sort());
  expect(routesOf("route")).toEqual([
    "/api/[operation]",
    "/api/health",
    "/lti/canvas.json",
    "/lti/enter/[state]",
    "/lti/jwks",
    "/lti/launch",
    "/lti/login",
    "/lti/register/[token]",
    "/me/[token]",
    "/search.json",
  ]);
  expect(Object.keys(SERVED).sort()).toEqual(Object.keys(OPERATIONS).sort());
  expect(
    ["app", "components", "lib"]
      .flatMap(filesIn)
      .filter((file) => /["']use server["']/.test(readFileSync(file, "utf8"))),
  ).toEqual([]);
});

test("each role reaches the pages that it should, and no other", async ({
  school: { people, ids, otherClassId },
}) => {
  const parts = { ...ids, id: QUIZ, slug: "anatomy", token: "unknown", state: "unknown" };
  const partsIn = { circle: { classId: ids.circleId }, rules: { id: "name-vague" } };
  const pathOf = (route, more) =>
    route.replace(
      /\[(\w+)\]/g,
      (_, name) => ({ ...parts, ...partsIn[route.split("/")[1]], ...more })[name],
    );
  for (const [route, allowed] of Object.entries(PAGES)) {
    for (const role of ROLES) {
      const response = await people[role].request.get(pathOf(route), { maxRedirects: 0 });
      expect
        .soft(allowed.includes(role) ? [200] : [307, 404], `${role} at ${route}`)
        .toContain(response.status());
      const isTheirMarker = route.startsWith("/teach/") && STUDENTS_MARKERS.includes(role);
      if (role === "student" || (isTheirMarker && allowed.includes(role))) continue;
      // The router's own requests get a page's data without the page.
      const data = await people[role].request.get(pathOf(route), { headers: { RSC: "1" } });
      expect
        .soft((await response.text()) + (await data.text()), `${role} at ${route}`)
        .not.toContain(NAME);
    }
    if (!/\[classId\].*\[/.test(route)) continue;
    const borrowed = await people.otherInstructor.request.get(
      pathOf(route, { classId: otherClassId }),
    );
    expect.soft(borrowed.status(), `${route} through another class`).toBe(404);
  }
});

test("each role can do what it should, and a refusal changes nothing", async ({
  school: { people, ids, otherClassId },
  everything,
}) => {
  for (const [name, [allowed, inputFrom = () => ({}), outcome = 200]] of Object.entries(
    OPERATIONS,
  )) {
    const input = { classId: ids.classId, ...inputFrom(ids) };
    const before = everything();
    for (const role of ROLES.filter((each) => !allowed.includes(each))) {
      const response = await send(people[role], name, input);
      expect.soft([401, 403, 404, 409], `${role} calls ${name}`).toContain(response.status());
      expect
        .soft(await response.text())
        .toMatch(
          /not signed in|[Oo]nly instructors can|no such (class|review|student|attempt)|Only (the class’s owner|the circle’s creator|this server’s administrators)|Somebody else is signed in|must sign out first|only your own comments/,
        );
    }
    if (inputFrom.length > 0) {
      // An instructor names their own class, and the things of another.
      await send(people.otherInstructor, name, { ...input, classId: otherClassId }).then(
        (response) => {
          if (name !== "removeTeacher")
            expect.soft(response.status(), `${name} through another class`).toBe(404);
        },
      );
    }
    if (SERVED[name].method === "POST") {
      const asked = people[allowed.at(-1)];
      const crossSite = await send(asked, name, input, { origin: "https://elsewhere.example" });
      const asForm = await send(asked, name, JSON.stringify(input), {
        "content-type": "text/plain",
      });
      const asLink = await asked.request.get(`/api/${name}`, { params: { classId: ids.classId } });
      expect
        .soft(
          [crossSite, asForm, asLink].map((each) => each.status()),
          name,
        )
        .toEqual([403, 415, 405]);
    }
    expect.soft(everything() === before, `refused calls to ${name} change nothing`).toBe(true);

    for (const role of outcome === "once" ? allowed.slice(0, 1) : allowed) {
      const response = await send(people[role], name, input);
      expect
        .soft(response.status(), `${role} calls ${name}: ${await response.text()}`)
        .toBe(outcome === "once" ? 200 : outcome);
    }
  }
});

test("200 students behind one address join, and a forwarding header does not help a guesser", async ({
  school: { ids },
  client,
  query,
}) => {
  await Promise.all(
    Array.from({ length: 200 }, async (_, index) =>
      call(await client(), "join", { key: ids.key, name: `Student ${index}` }),
    ),
  );
  expect(query("select id from enrolment where name like 'Student %'")).toHaveLength(200);

  const guesser = await client();
  const statuses = [];
  for (let guess = 0; guess < 12; guess += 1) {
    const input = { email: "owner@example.edu", password: `guess ${guess}` };
    statuses.push(
      (await send(guesser, "signIn", input, { "x-forwarded-for": `10.0.0.${guess}` })).status(),
    );
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
});

test("oversized bodies and runaway schemas do not stop another student", async ({
  school: { people, ids },
  server,
  query,
}) => {
  const { classId, studentId } = ids;
  const [{ id: classmateId }] = query("select id from enrolment where name = 'Classmate'");
  const title = { type: "string", pattern: "^(a+)+$", default: `${"a".repeat(60)}!` };
  const runaway = JSON.stringify({
    name: "create_event",
    parameters: { type: "object", properties: { title } },
  });
  const sync = (who, owner, records) => send(who, "sync", { classId, owner, since: 0, records });
  const unannounced = new Blob(["x".repeat(6_000_000)]).stream();

  const responses = await Promise.all([
    sync(
      people.classmate,
      classmateId,
      Array.from({ length: 20 }, () => attempt("calendar-event", runaway)),
    ),
    sync(people.classmate, classmateId, [attempt("calendar-event", "x".repeat(6_000_000))]),
    sync(people.classmate, classmateId, [attempt("calendar-event", "x".repeat(100_000))]),
  ]);
  expect(responses.map((each) => each.status())).toEqual([200, 413, 200]);
  for (const response of responses)
    expect(response.headers()).toMatchObject({
      "cache-control": "no-store",
      "content-security-policy": expect.stringContaining("default-src 'self'"),
      "x-content-type-options": "nosniff",
    });
  expect((await responses[2].json()).refusals).toEqual([expect.stringContaining("64 kB")]);
  const streamed = await fetch(`${server.url}/api/sync`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: unannounced,
    duplex: "half",
  });
  expect(streamed.status).toBe(413);

  await sync(people.student, studentId, [
    attempt("calendar-event", exerciseWithId("calendar-event").solution),
  ]);
  const graded =
    "select enrolmentId, score from attempt where score is not null and exercise = 'calendar-event' and length(answer) > 100";
  await expect
    .poll(() => query(graded), { timeout: 60_000 })
    .toEqual([{ enrolmentId: studentId, score: 1 }]);
  // It would go on grading the runaway schemas, in the next test's time.
  await server.stop("SIGKILL");
});

test("an operation's large answer is compressed for those who accept that", async ({
  client,
  server,
  query,
}) => {
  const [owner, student] = [await client(), await client()];
  const account = { name: "Owner", email: "owner@example.edu", password: PASSWORD };
  await call(owner, "createAccount", { token: lastPartOf(firstLinkOf(server)), ...account });
  await call(owner, "createClass", { name: "Tools 101", timeZone: "UTC" });
  const [{ id: classId, joinKey: key }] = query("select id, joinKey from class");
  await call(student, "join", { key, name: NAME });
  const [{ id }] = query("select id from enrolment");
  const input = { classId, owner: id, since: 0, records: [] };
  const draft = { v: 1, type: "draft", id: "calendar-event", at: 1, answer: "é ".repeat(10_000) };
  await call(student, "sync", { ...input, records: [draft] });

  for (const [accepted, encoding] of [
    ["br, gzip", "gzip"],
    ["gzip;q=0", undefined],
  ]) {
    const headers = { "accept-encoding": accepted };
    const response = await student.request.post("/api/sync", { data: input, headers });
    expect(response.headers()["content-encoding"]).toBe(encoding);
    expect((await response.json()).records).toMatchObject([draft]);
  }
});

test("a request that is too large is refused at once, and its sender is not cut off", async ({
  server,
}) => {
  const { hostname, port } = new URL(server.url);
  const socket = connect({ host: hostname, port: Number(port), allowHalfOpen: true });
  const body = Buffer.alloc(20_000_000);
  // A proxy often asks for each connection to be closed, and sends all before it reads.
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
  socket.write(`POST /api/sync HTTP/1.1\r\nHost: ${hostname}\r\n${headers}\r\n\r\n`);
  expect(String(await once(socket, "data"))).toContain("HTTP/1.1 413");
  socket.end(body);
  expect(await once(socket, "close")).toEqual([false]);
});
