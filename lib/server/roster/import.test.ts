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
