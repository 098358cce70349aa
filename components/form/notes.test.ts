import { expect, test } from "vitest";
import { notesAt } from "./notes";

test("a field has each of its own notes once", () => {
  const note = (pointer, text) => ({ pointer, text, tone: "fail" });
  const notes = [note("/b", "x"), note("/a", "x"), note("/a", "y"), note("/a", "x")];
  expect(notesAt(notes, "/a")).toEqual(notes.slice(1, 3));
});
