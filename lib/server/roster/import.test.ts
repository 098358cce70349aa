import { expect, test } from "vitest";
import { identityOf } from "../classes/enrolments";
import { onEachDatabase, openSchool } from "../school.testing";
import { suggestedMatches } from "./matches";

const FIRST = "Name,Email\nAda Okafor,ada@x.edu\nBo Lind,bo@x.edu";

onEachDatabase((kind) => {
  test("a preview or a faulty file saves nothing", async () => {
    const school = await openSchool(kind);
    expect((await school.teach("previewRoster", { text: FIRST })).rows).toHaveLength(2);
    await expect(school.teach("importRoster", { text: `${FIRST}\n,cy@x.edu` })).rejects.toThrow(
      "Row 4 has no name",
    );
    expect(await school.students()).toEqual([]);
  });

  test("importing twice at once adds each student once", async () => {
    const school = await openSchool(kind);
    await Promise.all([1, 2].map(() => school.teach("importRoster", { text: FIRST })));
    expect(await school.students()).toHaveLength(2);
  });

  test("a later roster adds newcomers and columns, tells namesakes apart and removes nobody", async () => {
    const school = await openSchool(kind);
    await school.teach("importRoster", { text: FIRST });
    const text = "NAME;EMAIL;ID\nAda Okafor-Lee;ADA@x.edu;1\nBo Lind;other.bo@x.edu;3";
    expect((await school.teach("previewRoster", { text })).absent).toEqual(["Bo Lind"]);
    await school.teach("importRoster", { text });
    const identities = (await school.students()).map(identityOf);
    expect(identities).toHaveLength(3);
    expect(identities).toContainEqual({ Name: "Ada Okafor-Lee", Email: "ADA@x.edu", ID: "1" });
  });
});

const CANVAS = 'Student,ID,SIS User ID,SIS Login ID,Section\n"Müller, Ben",11,S002,bm@x.edu,A';

async function identitiesAfter(...rosters) {
  const school = await openSchool("SQLite");
  for (const text of rosters) await school.teach("importRoster", { text });
  return (await school.students()).map(identityOf);
}

test.each([
  ["its id under another header", "First name,Last name,ID number\nBenjamin,Müller,S002"],
  ["its login as an email", "Name,Email\nBenjamin Mueller,BM@x.edu"],
  ["its student number as the ID", "Name,ID\nBenjamin Müller,S002"],
  ["some ids left blank", 'Student,ID,SIS User ID\n"Müller, Ben",11,'],
])("a roster with %s finds Canvas's row, and leaves its ids", async (_, text) => {
  expect(await identitiesAfter(CANVAS, text)).toMatchObject([{ ID: "11", "SIS User ID": "S002" }]);
});

test("Brightspace's # makes no second student", async () => {
  const header = "OrgDefinedId,Username,Last Name,First Name";
  expect(
    await identitiesAfter(`${header}\n001,ada,Okafor,Ada`, `${header}\n#001,#ada,Okafor,Ada`),
  ).toHaveLength(1);
});

test.each([
  ["Name,Student ID\nAda Lee,007", "Name,Student ID\nAda Lee,7", { "Student ID": "007" }],
  ["Name,Student ID\nAda Lee,7.0", "Name,Student ID\nAda Lee,7", { "Student ID": "7" }],
  ["Name\nAda O'Neil", "Name\nAda O’Neil", {}],
])("after %j, a copy that a spreadsheet saved as %j adds nobody", async (first, second, kept) => {
  expect(await identitiesAfter(first, second)).toMatchObject([kept]);
});

test("a number that two systems gave to different people does not make them one", async () => {
  expect(await identitiesAfter(CANVAS, "Name,Student number\nLi Yu,11")).toHaveLength(2);
  expect(await identitiesAfter(CANVAS, "Name,ID\nLi Yu,11")).toHaveLength(2);
  expect(await identitiesAfter(CANVAS, "Name,Student number\nEva Müller,11")).toHaveLength(2);
  await expect(identitiesAfter("Name,ID\nBen Müller,11", "Name,ID\nLi Yu,11")).rejects.toThrow(
    "Row 2 names Li Yu, and has the ID of Ben Müller",
  );
});

test("another list's ID neither doubles a student from Canvas nor replaces Canvas's", async () => {
  const canvas = 'Student,ID,Section\n"Müller, Ben",11,A';
  const other = "Name,ID,Email\nBen Müller,900123,bm@x.edu";
  for (const rosters of [
    [canvas, other],
    [other, canvas, other],
    [CANVAS, other],
  ])
    expect(await identitiesAfter(...rosters)).toMatchObject([{ ID: "11", Email: "bm@x.edu" }]);
});

test("a newcomer may have the name of a student whom another row finds by an id", async () => {
  const identities = await identitiesAfter(
    CANVAS,
    "Name,Email\nBen Müller,new@x.edu\nBen Müller,bm@x.edu",
  );
  expect(identities.map(({ Email, ID }) => [Email, ID]).sort()).toEqual([
    ["bm@x.edu", "11"],
    ["new@x.edu", undefined],
  ]);
});

test.each(["#", "-", "N/A"])("%s in a later roster erases no id", async (nothing) => {
  const header = "Name,Username,OrgDefinedId";
  expect(
    await identitiesAfter(`${header}\nBo Lind,bo,002`, `${header}\nBo Lind,#bo,${nothing}`),
  ).toMatchObject([{ OrgDefinedId: "002" }]);
});

test("a student who was renamed is found by the name that the roster gave", async () => {
  const school = await openSchool("SQLite");
  const text = "Name\nRobert Lind";
  await school.teach("importRoster", { text });
  const [{ id: studentId }] = await school.students();
  await school.teach("renameStudent", { studentId, name: "Bo" });
  await school.teach("importRoster", { text });
  expect((await school.students()).map(({ name }) => name)).toEqual(["Bo"]);
});

test.each([
  ["zoe MULLER", "Zoë Müller", true],
  ["Müller, Zoë", "Zoë Müller", true],
  ["Zoe M.", "Zoë Müller", false],
  ["Zoe Mueller", "Zoë Müller", false],
  ["zoe@x.edu", "Zoë Müller", false],
  ["Sam", undefined, undefined],
  ["Somebody Else", undefined, undefined],
])("%s is suggested as %s", (typed, name, isClear) => {
  const rows = ["Zoë Müller", "Sam Roe", "Samira Roy"].map((each, index) => ({
    name: each,
    identity: JSON.stringify({ Email: index ? "" : "zoe@x.edu" }),
    joinedAt: null,
  }));
  const [match] = suggestedMatches([...rows, { name: typed, identity: null, joinedAt: 1 }]);
  expect([match?.row.name, match?.isClear]).toEqual([name, isClear]);
});
