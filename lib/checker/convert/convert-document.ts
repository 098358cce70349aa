import type { SourceDocument } from "../read/document";
import { withExactDigits } from "../read/exact-numbers";
import { pointerAsWritten } from "../schema/open-api";
import type { Goal } from "../targets/target";
import { convert } from "./convert";
import type { PlacedChange } from "./dialects";
import type { Refusal } from "./fields";
import { written, type Notation } from "./notations";

type WrittenConversion = { changes: PlacedChange[]; text: string } | { refusals: Refusal[] };

/** A conversion as the command line and the workbench show it. */
export function convertDocument(
  { value, roundedNumbers }: SourceDocument,
  goal: Goal,
  notation: Notation,
): WrittenConversion {
  const conversion = convert(value, goal);
  const asWritten = <Placed extends { pointer: string }>(placed: Placed): Placed => ({
    ...placed,
    pointer: pointerAsWritten(value, placed.pointer),
  });
  if ("refusals" in conversion) return { refusals: conversion.refusals.map(asWritten) };

  const { text, lost } = withExactDigits(written(conversion.output, notation), roundedNumbers);
  const shown = roundedNumbers.filter(
    (number) => notation === "typescript" && text.includes(number.digits),
  );
  const roundings = [...new Set([...lost, ...shown])].map(
    ({ pointer, digits, value: rounded }) => ({
      pointer,
      message: `${digits} has more digits than JavaScript can hold, and becomes ${rounded}.`,
      affectsCalls: true,
    }),
  );
  return { text, changes: [...conversion.changes.map(asWritten), ...roundings] };
}
