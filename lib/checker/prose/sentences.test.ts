import { expect, test } from "vitest";
import { sentencesOf } from "./sentences";

test.each([
  ["", 0],
  ["Books a room", 1],
  ["部屋を予約します。IDを返します。", 2],
  ["Books a room, e.g. the studio at 3 p.m. with Dr. Rao. Returns its id.", 2],
  ["For U.K. clients, as in Marsh v. Delaney. Takes 1.5 hours.", 2],
  ["books a room. gives the id. not for cancelling", 3],
  ["Books a room.Returns the id.", 2],
  ['Use it for "Book it. Now!" and the like. Not for questions.', 2],
  ["- Books a room\n- Returns the id\n- Not for cancelling", 3],
  ["Books a room for a\nmeeting of the board.", 1],
])("%j has %i", (text, expected) => {
  expect(sentencesOf(text)).toHaveLength(expected);
});

test("a list that completes its heading is one sentence, and a list of remarks is several", () => {
  expect(sentencesOf("Not for:\n- moving\n- cancelling\nReturns the id.")).toHaveLength(2);
  expect(sentencesOf("Notes:\n- It is slow.\n- It costs money.")).toHaveLength(2);
  expect(sentencesOf("Use when:\n- booking\n- Returns: the id")).toHaveLength(2);
});
