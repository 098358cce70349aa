import type { TriedCall } from "../checker/calls/try-call";
import type { ReviewDraft } from "./draft";
import { labelOfField, parameterIn } from "./words";
import type { Outline } from "./outline";
import type { Rewording } from "./wording";

/** One thing that a review says, to which its author can respond. */
export type Point = {
  id: string;
  title: string;
  /** Each with what it is, where a point has several parts. */
  parts: [label: string, text: string][];
  call?: TriedCall;
  /** `was` is the description in the reviewed version. */
  rewording?: Rewording & { was: string };
};

function misuseOf(draft: ReviewDraft, call: TriedCall | undefined): Point {
  if (!draft.foundMisuse)
    return { id: "misuse", title: "No misuse found", parts: [["Tried", draft.requestsTried]] };
  const parts: Point["parts"] = [
    ["Request", draft.request],
    ["What goes wrong", draft.consequence],
  ];
  return { id: "misuse", title: "A request that leads to misuse", parts, call };
}

function wordingOf(draft: ReviewDraft, outline: Outline): Point {
  if (!draft.foundParameter)
    return {
      id: "wording",
      title: "No weak parameter found",
      parts: [["Checked", draft.parametersTried]],
    };
  const wording = draft.wording.trim();
  const field = parameterIn(outline, draft.parameter);
  if (!field) {
    const title = `New wording for ${draft.parameter || "a parameter"}`;
    return { id: "wording", title, parts: [["Suggested", wording]] };
  }
  return {
    id: "wording",
    title: `New wording for ${labelOfField(field, outline)}`,
    parts: [
      ["Was", field.text || "(no description)"],
      ["Suggested", wording],
    ],
    rewording: { tool: field.tool, path: field.path, wording, was: field.text },
  };
}

/** `outline` is of the version that was reviewed, so a comment keeps the words that it was about. */
export function pointsOf(draft: ReviewDraft, outline: Outline, call?: TriedCall): Point[] {
  const comments = outline.fields.flatMap((field, index): Point[] => {
    const comment = draft.comments[field.id]?.trim();
    if (!comment) return [];
    const parts: Point["parts"] = [
      ["Was", field.text || "(no description)"],
      ["Comment", comment],
    ];
    return [{ id: `comment-${index}`, title: `On ${labelOfField(field, outline)}`, parts }];
  });
  return [misuseOf(draft, call), wordingOf(draft, outline), ...comments];
}

/** Everything that was typed, for a review that is unfinished or whose definition was erased. */
export function writtenIn(draft: ReviewDraft, outline: Outline | undefined): Point["parts"] {
  const labelOf = (fieldId: string): string => {
    const field = outline?.fields.find(({ id }) => id === fieldId);
    return field && outline ? labelOfField(field, outline) : "a field";
  };
  const parts: Point["parts"] = [
    ["Request", draft.request],
    ["What goes wrong", draft.consequence],
    ["Arguments", draft.call],
    ["Requests tried", draft.requestsTried],
    [`Wording for ${labelOf(draft.parameter)}`, draft.wording],
    ["Parameters checked", draft.parametersTried],
    ...Object.entries(draft.comments).map(([id, comment]): [string, string] => [
      `On ${labelOf(id)}`,
      comment,
    ]),
  ];
  return parts.filter(([, text]) => text.trim());
}
