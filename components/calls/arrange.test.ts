import { expect, test } from "vitest";
import { arrange } from "./arrange";

/** A capital letter is a call that goes wrong. */
const calls = (letters) =>
  [...letters].map((letter) => ({ id: letter.toLowerCase(), isWrong: letter < "a" }));

test.each([
  ["a call that is put right keeps its place", "ABc", "Bca", "aBc"],
  ["and stays there while nothing else changes", "aBc", "Bca", "aBc"],
  ["and then makes way", "aBc", "BDca", "BDac"],
  ["a call that starts to go wrong comes first", "abcdef", "Fabcde", "Fabcde"],
  ["a call that is gone is dropped", "ABc", "Bc", "Bc"],
])("%s", (_name, earlier, next, expected) => {
  expect(arrange(calls(earlier), calls(next))).toEqual(calls(expected));
});
