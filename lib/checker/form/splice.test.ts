import fc from "fast-check";
import { expect, test } from "vitest";
import { childPointer, parentOf, valueAt } from "../json";
import { cuttingAt, documentOf, insert, keyOf, put, remove, renameKey } from "./splice";

const valueOf = (text) => documentOf(text).value;

const key = fc.oneof(fc.constantFrom("__proto__", "", "1", "a/b", "~", "type"), fc.string());
const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " /* NOTE, } */ ", " // NOTE, ]\n");
const spaced = (inner) => fc.tuple(gap, inner, gap).map((parts) => parts.join(""));
const holder = (open, parts, close) =>
  fc
    .tuple(parts, fc.boolean(), gap)
    .map(
      ([all, hasComma, end]) => `${open}${all}${hasComma && all.length ? "," : ""}${end}${close}`,
    );

/** JSON with comments, commas and line breaks wherever they may stand. */
const { object: messy } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("1.50", "1e3", "9223372036854775807", "null", '"// no"'),
    tie("object"),
    holder("[", fc.array(spaced(tie("value")), { maxLength: 3 }), "]"),
  ),
  object: holder(
    "{",
    fc
      .uniqueArray(fc.tuple(key, gap, spaced(tie("value")), gap), {
        maxLength: 3,
        selector: ([name]) => name,
      })
      .map((all) => all.map(([name, a, value, b]) => `${a}${JSON.stringify(name)}${b}:${value}`)),
    "}",
  ),
}));

function pointersIn(value, pointer = "") {
  const inner = typeof value === "object" && value ? Object.entries(value) : [];
  return [
    pointer,
    ...inner.flatMap(([name, each]) => pointersIn(each, childPointer(pointer, name))),
  ];
}

function forAnyPlace(suits, check) {
  const property = fc.property(messy, fc.nat(), fc.nat(3), (text, pick, index) => {
    const pointers = pointersIn(valueOf(text)).filter((each) => suits(each, valueOf(text)));
    if (pointers.length > 0) check(text, pointers[pick % pointers.length], index);
  });
  fc.assert(property, { numRuns: 500 });
}

const notes = (text) => text.split("NOTE").length - 1;
const asText = (value) => JSON.stringify(value);

test("an insertion adds its value, and only adds to the text", () => {
  const isHolder = (pointer, root) => Object(valueAt(root, pointer)) === valueAt(root, pointer);
  forAnyPlace(isHolder, (text, pointer, index) => {
    const after = insert(text, pointer, {
      key: "a new key!!!!",
      index,
      source: '{\n  "x": 1.0\n}',
    });
    const holder = valueAt(valueOf(text), pointer);
    const at = Array.isArray(holder) ? Math.min(index, holder.length) : "a new key!!!!";
    expect(valueAt(valueOf(after), childPointer(pointer, at))).toEqual({ x: 1 });
    const undone = remove(after, childPointer(pointer, at));
    expect(asText(valueOf(undone))).toBe(asText(valueOf(text)));
    expect(undone.replace(/[\s,]/g, "")).toBe(text.replace(/[\s,]/g, ""));
  });
});

test("what is cut can be put back, and the comments around it stay", () => {
  forAnyPlace(Boolean, (text, pointer) => {
    const cutting = cuttingAt(text, pointer);
    const back = insert(remove(text, pointer), parentOf(pointer), cutting);
    expect(asText(valueOf(back))).toBe(asText(valueOf(text)));
    // Only those between a key and its value go with the key.
    expect(notes(text) - notes(back)).toBeLessThanOrEqual(2);
  });
});

test("a key that is renamed twice leaves the text as it was", () => {
  const isKey = (pointer, root) => pointer && !Array.isArray(valueAt(root, parentOf(pointer)));
  forAnyPlace(isKey, (text, pointer) => {
    const moved = childPointer(parentOf(pointer), "a new key!!!!");
    expect(renameKey(renameKey(text, pointer, "a new key!!!!"), moved, keyOf(pointer))).toBe(text);
  });
});

test("any string is read back as it was written", () => {
  const piece = fc.constantFrom(
    ..."\"'`\\\n#{}[],:“”…",
    "```",
    "...",
    "//",
    "/*",
    "True",
    "\ud800",
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(piece, fc.string()) }), (string) => {
      const text = put('{"name": "a", "type": "b"}', "/name", JSON.stringify(string));
      expect(valueOf(text)).toEqual({ name: string, type: "b" });
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['{\n  "type": 1 // why\n}', '{\n  "type": 1, // why\n  "minimum": 0\n}'],
  ['{ "type": 1 }', '{ "type": 1, "minimum": 0 }'],
  ['{\r\n\t"type": 1,\r\n}', '{\r\n\t"type": 1,\r\n\t"minimum": 0,\r\n}'],
  [
    '{\n  "type": 1,\n  // why\n  "description": ""\n}',
    '{\n  "type": 1,\n  "minimum": 0,\n  // why\n  "description": ""\n}',
  ],
])("a keyword follows the layout around it: %j", (before, after) => {
  expect(put(before, "/minimum", "0")).toBe(after);
  expect(remove(after, "/minimum").replace(/ +\/\//, " //")).toBe(before.replace(/ +\/\//, " //"));
});
